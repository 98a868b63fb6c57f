import Testing
import XAlertCommand
import XAlertDialects
import XAlertSupport
import XAlertTestSupport

/// Scripts match these lines and statuses. `CommandTests`, `AlertFileTests` and `SettingsFileTests`
/// have the rest.
@MainActor
struct ErrorWordingTests {
  /// A `~` stands for an empty word.
  private func words(_ line: String) -> [String] {
    line.split(separator: " ").map { $0 == "~" ? "" : String($0) }
  }

  @Test(arguments: [
    ("zzz", "unknown command 'zzz'; try 'xalert --help' for the list"),
    ("-- ask", "unknown command '--'; try 'xalert --help' for the list"),
    ("--ok", "--ok needs a value; use '--ok LABEL'"),
    ("ask -h=1", "--help takes no value; give it alone"),
    (
      "ask A --zzz",
      "unknown option --zzz; try 'xalert ask --help', or put '--' before text that starts with a dash"
    ),
    ("list --field x", "'list' has no option --field; use it with 'fill' or 'pick'"),
    ("compare a", "ACTUAL is missing; use 'xalert compare EXPECTED ACTUAL'"),
    ("pick", "ITEM... is missing; use 'xalert pick ITEM...'"),
    (
      "doctor a",
      "unexpected argument 'a'; use 'xalert doctor', with quotes around text that has spaces"
    ),
    ("ask A --button ~", "a button has no label; give it one"),
    ("message A --checked", "the checkbox has no label; add --checkbox LABEL"),
    ("message A B --text-file c", "both TEXT and --text-file were given; keep one"),
    (
      "message A --text-file - --details -",
      "--text-file and --details cannot both read stdin; give one of them a file"
    ),
    (
      "confirm A --timeout 1 --delay 2 --on-timeout OK",
      "--on-timeout cannot press 'OK' during --delay; make --timeout at least as long"
    ),
    (
      "confirm A --timeout 1 --type-to-confirm x --on-timeout OK",
      "--on-timeout cannot press 'OK' past --type-to-confirm; drop one of them"
    ),
    (
      "confirm A --delay -1",
      "--delay must be a number of seconds, or a time such as 90s, 5m or 1h30m, up to 365d, not '-1'"
    ),
    (
      "confirm A --backdrop x",
      "--backdrop must be 'none', a colour's name, #rrggbb or #rrggbbaa, not 'x'"
    ),
    (
      "confirm A --theme /no/such",
      "--theme must be auto, light, dark, contrast or the path of a theme file, not '/no/such'"
    ),
    ("confirm A --render-at 1", "--render-at needs a file; add --render FILE.png"),
    ("choose A --details -", "stdin is needed for the items; give --details a file"),
    ("choose A b\nc", "an item has a line break; give one argument for each, or pipe the lines in"),
    (
      "choose A b --select c", "--select names 'c', which is not in the list; give one of the items"
    ),
    ("progress A --", "no command follows '--'; add one, or drop the '--'"),
    (
      "progress A B c",
      "unexpected argument 'c'; put '--' before a command, and quotes around text that has spaces"
    ),
    (
      "progress A --delay 1",
      "'progress' has no OK button for --delay to hold; ask with 'confirm' first"
    ),
    ("link ~", "DIR is empty; name one, such as ~/.local/bin"),
    (
      "link /dev/null",
      "cannot make '/dev/null/zenity': not a directory; name a folder that you can write to"
    ),
    ("askpass", "'askpass' takes none of xalert's options; put it first"),
  ])
  func ourCommands(line: String, message: String) {
    #expect(throws: AlertError(.invalid, message)) {
      try Parser(commands: Command.everything).plan(words(line), environment: [:])
    }
  }

  @Test(arguments: [
    ("zenity", 255, "no kind of dialog was given; add one, such as --info, or try --help"),
    ("zenity --info --error", 255, "both --info and --error were given; keep one"),
    ("zenity --info -z", 255, "unknown option -z; try --help"),
    ("zenity --info --text", 255, "--text needs a value; use --text=VALUE"),
    ("zenity --info --pulsate", 255, "--pulsate does not go with --info; drop it"),
    ("zenity --info --width=x", 255, "--width must be a whole number, not 'x'"),
    ("zenity --notification", 1, "the notification has no text; add --text=TEXT"),
    ("zenity --list", 255, "the list has no columns; add --column=TITLE"),
    (
      "zenity --question --switch", 255,
      "--switch leaves no buttons; add --extra-button=LABEL for each"
    ),
    ("zenity --scale --min-value=100", 255, "--max-value must be above --min-value; raise it"),
    (
      "zenity --scale --value=101", 255,
      "the value 101 is out of range; give a --value from 0 to 100"
    ),
    ("kdialog", 255, "no kind of dialog was given; add one, such as --msgbox TEXT"),
    ("kdialog --multiple=1", 1, "--multiple takes no value; give it alone"),
    ("kdialog -title", 1, "--title needs a value; use --title=VALUE"),
    ("kdialog --menu A", 255, "--menu has nothing to list; add TAG ITEM for each row"),
    (
      "kdialog --slider A x", 255,
      "--slider has no usable range; give the whole numbers MIN MAX STEP, in that order"
    ),
    ("xmessage", 1, "there is no message; give words or -file FILE"),
    ("xmessage -file a b c", 1, "both -file and the words 'b c' were given; keep one"),
  ])
  func dialects(line: String, status: Int, message: String) throws {
    let (dialect, words) = try #require(Dialect.selected(by: words(line)))
    guard case .exit(let exit) = dialect.plan(words, environment: [:]) else {
      throw TestFailure("the call was taken")
    }
    #expect(exit == Exit(status: Int32(status), complaint: message))
  }

  /// These need a display, a stream or a failing system to come about.
  @Test func failuresAtRunTime() {
    let rows: [(any CustomStringConvertible, String)] = [
      (
        CommandError.noItems,
        "there is nothing to choose from; give items as arguments or as lines on stdin"
      ),
      (
        CommandError.lineTooLong,
        "a line of standard input is past the limit of 1 MiB; give shorter lines"
      ),
      (
        CommandError.nothingToRender,
        "the alert ended before it was drawn; give it something to show"
      ),
      (
        CommandError.serverFull,
        "the X server has no room for another program; close some alerts or windows"
      ),
      (CommandError.waitedInVain(obstacle: "x"), "x; check 'xalert list', or raise --timeout"),
      (
        CommandError.fewDescriptors(needed: 13),
        "fewer than 13 more files can be opened; raise the limit with 'ulimit -n'"
      ),
      (
        CommandError.notDetached(cause: "x"),
        "cannot leave the toast in the background: x; add --wait"
      ),
      (
        CommandError.unwritable(cause: "x"),
        "cannot write the answer: x; check where the output goes"
      ),
      (
        CommandError.stoppedByTerminal(command: "x"),
        "'x' is stopped because it tried to use the terminal; cancel, and give it an askpass program or piped input"
      ),
      (
        CommandError.stoppedBySignal(command: "x", group: 7),
        "'x' is stopped by a signal; resume it with 'kill -CONT -7', or cancel"
      ),
      (
        DialectError.textTooLong,
        "the text is past the limit of 1 MiB; give less, or add --auto-scroll"
      ),
      (
        DialectError.needsRealTool("z", feature: "--f", nil),
        "--f needs the real z, but it is not on PATH; install z"
      ),
      (
        DialectError.needsRealTool("z", feature: "--f", ("/z", "x")),
        "--f needs the real z, but '/z' cannot run: x; install z"
      ),
      (
        DialectError.ownFileNotFound(cause: "x"),
        "cannot find xalert's own file: x; check that /proc is mounted"
      ),
      (
        DialectError.linksTaken(["a", "b"], folder: "f"),
        "'f' already has a, b, left as found; use a folder that is earlier on PATH"
      ),
    ]
    for (error, message) in rows { #expect(error.description == message) }
  }
}
