import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// `xalert xvfb`, and the real input that works only there.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct PrivateDesktopTests {
  let tester: Tester

  init() throws {
    tester = try Tester()
  }

  @Test func nothingOfTheTestersOwnGetsIn() throws {
    let script = """
      kdialog --yesno "Go on?" --dontagain rc:key & xalert screenshot --timeout 60 $NAME.png
      echo "$LC_ALL $TZ ${WAYLAND_DISPLAY-}"
      """
    try tester.folder.write("config/xalert/config.json", #"{"style":"card"}"#)
    try tester.folder.write("config/rc", "[Notification Messages]\nkey=true\n")
    let hostile = [
      "NAME": "hostile", "GTK_THEME": "Adwaita:dark", "XALERT_SCALE": "2", "LC_ALL": "de_DE.UTF-8",
      "LANGUAGE": "de", "TZ": "Asia/Tokyo", "XDG_CONFIG_HOME": tester.folder["config"],
      "FONTCONFIG_FILE": "/etc/fonts/fonts.conf", "WAYLAND_DISPLAY": "wayland-9", "DISPLAY": "none",
    ]
    let runs = try [["NAME": "plain"], hostile].map { try tester.start(script, variables: $0) }
    #expect(try runs.map { try $0.wait().output } == ["C.UTF-8 UTC \n", "C.UTF-8 UTC \n"])
    #expect(try tester.folder.read("plain.png") == tester.folder.read("hostile.png"))
  }

  @Test func aPickerHasThePlacesOfATestsHomeAndNotTheTesters() throws {
    for home in ["testers", "tests"] {
      try tester.folder.write(home + "/Music/a", "")
      try tester.folder.write(home + "/.gtk-bookmarks", "file:///usr Client\n")
    }
    let result = try tester.run(
      """
      mkdir empty && cd empty
      xalert file --render ../testers.png
      HOME=/nonexistent xalert file --render ../none.png
      HOME=${HOME%ers}s xalert file --render ../tests.png
      for home in testers tests; do xalert compare ../none.png ../$home.png >&2 || echo $home; done
      """, variables: ["HOME": tester.folder["testers"]])
    #expect(result.output == "tests\n")
  }

  @Test func aProgramThatGuardsItsMemoryEndsWithIt() throws {
    let user = try Unprivileged()
    let copy = user.home["xalert"]
    try RunningProgram(["cp", Project.program(), copy], environment: [:]).wait()
    let agent = """
      import ctypes, os, time
      ctypes.CDLL(None).prctl(4, 0, 0, 0, 0)
      if child := os.fork(): print(child)
      else: time.sleep(600)
      """
    let run = try RunningProgram(
      user.command([copy, "xvfb", "--", "/usr/bin/python3", "-c", agent]),
      environment: user.variables.merging(["PATH": "/usr/bin:/bin"]) { $1 })
    let id = try #require(Int32(try run.wait(timeout: .seconds(120)).output.trimmed))
    let state = try? Files.readText("/proc/\(id)/stat", limit: 4096)
    #expect(state.map { $0.mentions(") Z ") || $0.mentions(") X ") } ?? true)
  }

  @Test func itHasACookieABusAndTheCommandsStatus() throws {
    let result = try tester.run(
      """
      xdpyinfo | grep -o '640x480 pixels'
      XAUTHORITY=/nonexistent xdpyinfo >/dev/null 2>&1 || echo refused
      dbus-send --session --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetId >id
      exit 7
      """, options: ["--size", "640x480"])
    #expect(result.status == 7 && result.output == "640x480 pixels\nrefused\n")
  }

  @Test(arguments: [SIGKILL, SIGTERM, 0]) func nothingOutlivesIt(signal: Int32) throws {
    let run = try tester.start(
      """
      setsid env -i sh -c 'echo $$ >stray; exec sleep 600' &
      xalert notify Hi --timeout 0
      until [ -s stray ]; do sleep 0.01; done
      { cat stray; echo $$; xalert list | cut -f 3; pgrep -f "${XAUTHORITY%/*}/"; } >ids
      echo "${XAUTHORITY%/*}"
      \(signal == 0 ? "" : "exec sleep 600")
      """)
    try waitUntil("it had started: \(run.errors)") { run.output.hasSuffix("\n") }
    let ids = try tester.read("ids").split(separator: "\n")
    #expect(ids.count >= 5)
    if signal != 0 { run.signal(signal) }
    #expect(try run.wait().status == (signal == 0 ? 0 : 128 + signal))
    func isClean() -> Bool { !ids.contains(where: isRunning) && !Files.exists(run.output.trimmed) }
    if signal == SIGKILL { try waitUntil("all had gone") { isClean() } }
    #expect(isClean())
  }

  @Test(arguments: [
    ([], ["PATH": "/nonexistent"], "install the package xvfb"),
    (["--fonts", "/nonexistent"], [:], "no font file"), (["--size", "640"], [:], "1280x800"),
    (["--theme", "pink"], [:], "--theme must be"), (["--report", "/dev/null/a"], [:], "report"),
  ])
  func whatIsMissingIsNamed(options: [String], variables: [String: String], cause: String) throws {
    let result = try RunningProgram.xalert(
      ["xvfb"] + options + ["--", "/bin/echo", "ran"], variables: variables)
    #expect(result.status == 64 && result.output.isEmpty && result.errors.contains(cause))
  }

  @Test func realInputAnswersAPasswordPromptAListAndAMenu() throws {
    // More letters than the layout has keys to lend.
    let secret = "Pa55 wörd?абвгдежзиклмнопрстуфхцчшэюя"
    try tester.folder.write(
      "form.json", #"{"title":"T","fields":[{"id":"a","type":"dropdown","items":["x","y"]}]}"#)
    let result = try tester.run(
      """
      x() { xalert "$@" --timeout 60; }
      zenity --password & x type wrong; x key Ctrl+A backspace; x type '\(secret)'; x click OK; wait
      xalert choose Pick a b c & x click b; x key enter; wait
      xalert show form.json & x click a; x click y; x wait --until a=y
      x click Nothing || echo $?
      x key hyperspace || echo $?
      """)
    #expect(result.output == "\(secret)\nb\n64\n64\n")
  }

  @Test func realInputAnswersAnApprovalOnceItsGuardIsOver() throws {
    let result = try tester.run(
      """
      x() { xalert "$@" --timeout 60; }
      xalert approve -- echo ran & x press Run || echo $?; x click Run; wait $!
      xalert approve -- echo denied & x click Deny; wait $! || echo $?
      """)
    #expect(result.output == "64\nran\n77\n")
  }

  @Test func realInputIsRefusedOnAnyOtherDesktop() throws {
    let server = try RunningProgram(
      ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-extension", "GLX"],
      environment: Environment.current.variables)
    defer {
      server.signal(SIGTERM)
      _ = try? server.wait()
    }
    try waitUntil("Xvfb started") { server.output.hasSuffix("\n") }
    // It has every variable of a private desktop.
    let result = try tester.run(
      """
      export DISPLAY=:\(server.output.trimmed)
      xalert confirm Go & xalert wait --timeout 60
      for words in 'click OK' 'type x' 'key return'; do xalert $words || echo $?; done
      DISPLAY= xalert click OK || echo $?
      xalert list | cut -f 1
      """)
    #expect(result.output == "64\n64\n64\n64\nready\n" && result.errors.contains("xalert xvfb"))
  }

  @Test func theReportHasEachStepAndKeepsTextAsText() throws {
    try Picture(contentsOf: Project.root + "/Tests/DesktopTests/References/empty-trash.png")
      .write(to: tester.folder["old.png"])
    let result = try tester.run(
      """
      export XALERT_TEST='<i>login'
      xalert password '<script>alert("x")</script>' "$(printf ']]> \\001 &amp;')" &
      xalert type "$KEY" --timeout 60
      xalert fill "$KEY" --timeout 60 || :
      xalert check old
      """, options: ["--report", "out"], variables: ["XALERT_REFERENCES": ".", "KEY": "hunter2"])
    #expect(result.status == 1)
    let (page, xml) = (try tester.read("out/index.html"), try tester.read("out/junit.xml"))
    for text in [page, xml] {
      #expect(text.mentions("&lt;script&gt;alert") && !text.mentions("<script>alert"))
      #expect(!text.mentions("<i>") && !text.mentions("hunter2"))
    }
    #expect(page.split(separator: "src=\"data:image/png").count == 8 && page.mentions("\"range\""))
    let reader = """
      import sys, xml.etree.ElementTree as tree
      for case in tree.parse(sys.argv[1]).iter("testcase"):
          print(case.get("name").split()[0], len(case.findall("failure")))
      """
    let parsed = try RunningProgram(
      ["/usr/bin/python3", "-c", reader, tester.folder["out/junit.xml"]], environment: [:])
    #expect(try parsed.wait().output == "type 0\nfill 1\ncheck 1\nexit 1\n")
  }
}
