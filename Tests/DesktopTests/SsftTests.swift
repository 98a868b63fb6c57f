import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// Every function of Debian's ssft.sh that shows something, with no real zenity or kdialog to be found.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct SsftTests {
  /// A call, the xalert commands that answer it, and its status and result.
  private let calls: [(call: String, answer: String, result: String)] = [
    ("display_message T 'a & b'", "press OK", "0 "),
    ("display_error T text", "press OK", "0 "),
    ("display_emsg T text", "press OK", "0 "),
    ("file_selection T", "fill notes; press Open", "0 ./notes"),
    ("file_selection T", "press Cancel", "1 "),
    ("directory_selection T", "fill folder; press Choose", "0 ./folder"),
    ("read_string T Name", "fill 'a b'; press OK", "0 a b"),
    ("read_password T Key", "wait; xdotool type key; xdotool key Return", "0 key"),
    ("select_multiple T Pick a 'b c' d", "pick 'b c' d; press OK", "0 b c\nd"),
    ("select_single T Pick a 'b c'", "pick 'b c'; press OK", "0 b c"),
    ("yesno T Go", "press Yes", "0 "), ("yesno T Go", "press No", "1 "),
    ("show_file T notes", "press OK", "0 "),
    (
      "progress_bar T <feed",
      #"exec 3>feed; wait; printf '50\nHalf\n100\n' >&3; exec 3>&-; wait --gone"#, "0 "
    ),
  ]

  @Test(arguments: ["zenity", "kdialog"]) func everyFunctionWorks(_ program: String) throws {
    let (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    try desktop.startBus(in: scratch)
    try desktop.useLinks(in: scratch)
    for name in Files.names(in: "/usr/bin")
    where !["zenity", "kdialog", "xalert"].contains(where: name.hasPrefix) {
      symlink("/usr/bin/" + name, scratch["bin/" + name])
    }
    try scratch.write("work/notes", "text\n")
    try scratch.write("work/folder/file", "")
    mkfifo(scratch["work/feed"], 0o600)
    for (call, answer, result) in calls {
      let script = """
        cd "$0" && . ssft.sh
        ssft_\(call)
        printf '%s %s' $? "$SSFT_RESULT" | sed "s,$PWD,.,"
        """
      let run = try desktop.start(
        ["sh", "-c", script, scratch["work"]],
        variables: ["PATH": scratch["bin"], "SSFT_FRONTEND": program])
      let steps = answer.split(separator: ";").map(\.trimmed).map { step in
        ["press", "fill", "pick", "wait"].contains(where: step.hasPrefix) ? "xalert " + step : step
      }
      let driver = try desktop.run([
        "sh", "-ec", #"cd "$0"; "# + steps.joined(separator: "; "), scratch["work"],
      ])
      #expect(driver.status == 0, "\(call): \(driver.errors)")
      #expect(try run.wait().output == result, "\(call)")
    }
  }
}
