import Glibc
import XAlertSupport
import XAlertTestSupport

/// The home folder and the `PATH` that the manual's examples run in.
///
/// The `PATH` holds only what is listed here, so a new example cannot change the machine by
/// accident: a program that nobody has thought about is "not found".
struct ExampleHome {
  /// Programs that serve as filters, or that reach no further than the private display and bus.
  private static let harmless = """
    awk basename cat cmp cut date dbus-send diff dirname echo env false find gdbus grep gzip head \
    id ls notify-send printf qdbus readlink realpath sed seq sh sort stat tail tar test timeout tr \
    true uniq wc xargs xdotool xprop xwininfo Xvfb dbus-daemon
    """.words
  /// Programs that write to every path that they are given, or to the last one.
  private static let writers = "chmod mkdir mv rm tee touch".words
  private static let copiers = "cp ln".words
  private static let links =
    "kdialog pinentry-xalert ssh-askpass xalert xalert-askpass xmessage zenity".words
  /// Programs that would change the machine, use the network or take long. They do nothing.
  private static let idle = """
    apt apt-get dbus-update-activation-environment git gpg gpg-connect-agent gpgconf gsettings \
    mbsync pkill rsync sleep ssh ssh-add swift systemctl systemd-run update-alternatives
    """.words
  private static let standIns: [String: String] = [
    "pytest": #"exec /usr/bin/python3 -m pytest "$@""#,
    "tty": "echo /dev/pts/0",
    "cliphist": #"if [ "$1" = list ]; then printf '2\tsecond\n1\tfirst\n'; else cat; fi"#,
    "xclip": "cat >/dev/null",
    "sudo": """
    [ "$1" != -A ] || { shift; "$SUDO_ASKPASS" '[sudo] password: ' >/dev/null; }
    exec env "$@"
    """,
    "make": """
    for word do
      case $word in -* | *=*) continue ;; esac
      grep -q "^$word:" Makefile '\(Project.root)/Makefile' ||
        { echo "make: there is no target $word" >&2; exit 2; }
    done
    """,
  ]
  /// Too heavy to install for `make test`, and harmless where they are installed.
  private static let optional = ["dunstctl", "dunstify", "jq"]

  static let commands = Set(
    harmless + writers + copiers + links + idle + optional + standIns.keys + ["xalert-notifyd"])

  /// What the examples take for granted. A text that starts with `#!` is a program.
  private static let files: [String: String] = [
    "a": "", "b": "", "c": "", "notes/today": "", "Documents/letter.txt": "", "Music/song.ogg": "",
    "Pictures/sunrise.png": "", "disk/.keep": "", ".local/bin/.keep": "", ".config/.keep": "",
    "Makefile": "deploy:\n",
    "machine.json": #"{"title": "New machine", "fields": [{"id": "host"}]}"#,
    "check-host": "#!/bin/sh\ngrep -q '\"host\"'\n",
    "backup.sh": "#!/bin/sh\necho 50\n",
    "install.sh": "#!/bin/sh\necho '[x] Download'\n",
    "form.json": #"{"title": "Restart now?"}"#,
  ]

  let scratch: Scratch
  var path: String { scratch["home"] }

  var variables: [String: String] {
    [
      "HOME": path, "PATH": "\(path)/.local/bin:\(scratch["bin"])", "TMPDIR": scratch["tmp"],
      "XDG_RUNTIME_DIR": scratch["run"], "XDG_CONFIG_DIRS": "/nonexistent",
      "DBUS_SYSTEM_BUS_ADDRESS": "unix:path=/nonexistent", "LOGNAME": "ada", "USER": "ada",
      "BACKUP": path + "/disk", "QT_SELECT": "qt5",
    ]
  }

  init() throws {
    scratch = try Scratch()
    for name in ["bin", "run", "tmp"] { mkdir(scratch[name], 0o700) }
    for (name, text) in Self.files {
      try scratch.write("home/" + name, text, executable: text.hasPrefix("#!"))
    }
    try scratch.write("home/test_guide.py", Project.example("docs/testing.md", "From pytest"))
    for name in Self.links { symlink(Project.program(), scratch["bin/" + name]) }
    symlink(Project.program("xalert-notifyd"), scratch["bin/xalert-notifyd"])
    for name in Self.harmless + Self.optional {
      if let real = Self.real(name) { symlink(real, scratch["bin/" + name]) }
    }
    for name in Self.idle + Self.optional.filter({ Self.real($0) == nil }) {
      try install("bin/" + name, "")
    }
    for (name, body) in Self.standIns { try install("bin/" + name, body) }
    for name in Self.writers { try confine(name, checking: "for word do check; done") }
    for name in Self.copiers { try confine(name, checking: "for word do :; done; check") }
    for folder in [".ci", "scripts", "Examples"] {
      for name in Files.names(in: "\(Project.root)/\(folder)")
      where Files.isRegularFile("\(Project.root)/\(folder)/\(name)") {
        try install("home/\(folder)/\(name)", "")
      }
    }
    // The real flag would leave the test for the user's own desktop. CompatibilityWithOtherUsers
    // runs it with accounts of its own.
    try install(
      "this-user/xalert",
      """
      '\(Project.program())' "$1" --help >"$TMPDIR/help"
      for word do
        shift
        case ${isName:+name}:$word in
          name:*) isName= ;;
          :--user) isName=yes; grep -q -e --user "$TMPDIR/help" ;;
          :--user=*) grep -q -e --user "$TMPDIR/help" ;;
          *) set -- "$@" "$word" ;;
        esac
      done
      exec '\(Project.program())' "$@"
      """)
  }

  /// The `PATH` for this script.
  func searchPath(for script: String) -> String {
    (script.contains("--user") ? scratch["this-user"] + ":" : "") + (variables["PATH"] ?? "")
  }

  private func install(_ name: String, _ body: String) throws {
    try scratch.write(name, "#!/bin/sh -e\n\(body)\n", executable: true)
  }

  /// Installs the real program behind a check that it stays in the scratch folder.
  private func confine(_ name: String, checking words: String) throws {
    try install(
      "bin/" + name,
      """
      check() {
        case $(realpath -m -- "$word") in "$(realpath '\(scratch.path)')"/*) return ;; esac
        echo "\(name): $word is outside the test's folder" >&2; exit 1
      }
      \(words)
      exec '\(Self.real(name) ?? "/bin/" + name)' "$@"
      """)
  }

  private static func real(_ name: String) -> String? {
    Subprocess.candidates(for: name).first?.text
  }
}

extension String {
  fileprivate var words: [String] { split(separator: " ").map(String.init) }
}
