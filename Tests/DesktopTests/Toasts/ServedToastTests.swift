import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// `xalert notify` while our server runs.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct ServedToastTests {
  let session: PrivateBus
  var desktop: XvfbDesktop { session.desktop }

  init() throws { session = try PrivateBus() }

  func history(_ key: String) throws -> [String] {
    let records = try JSONParser.parse(session.control("history", "--json").output).array ?? []
    return records.compactMap { $0[key]?.string }
  }

  /// The processes that show the listed alerts.
  func owners() throws -> [Int] {
    let listed = try JSONParser.parse(desktop.xalert("list", "--json").wait().output).array ?? []
    return listed.compactMap { $0["pid"]?.integer }
  }

  @Test func itsTextIsLiteralAndItsIDHolds() throws {
    let text = "<b>a</b> &amp; <p>b</p>"
    #expect(try desktop.notify("first").status == 0 && owners() == [Int(session.daemon.id)])
    let line = ["notify", "<i>", text, "--id", "first", "--timeout", "0", "--json"]
    #expect(try desktop.run([Project.program()] + line).output.contains(#""shown":true"#))
    #expect(try desktop.waitForAlert(id: "first").text == text && history("text") == [text])
    try desktop.xalert("update", "--id", "first", "--title", "Later").wait()
    #expect(try history("title") == ["Later"] && history("app") == ["xalert"])
    #expect(try desktop.xalert("dismiss", "--id", "first").wait().status == 0)
    try waitUntil("it was closed") { try session.control("status").output == "on\t0\n" }
    try session.control("pop")
    #expect(try desktop.waitForAlert().text == text)
  }

  @Test(.tags(.onlyX11)) func itLooksAsItDoesWithNoServer() throws {
    let theme = try session.scratch.write("theme.json", ##"{"panel": "#203040"}"##)
    func picture(on desktop: XvfbDesktop) throws -> Picture {
      try desktop.run([
        Project.program(), "notify", "Hi", "<b>a</b> <span color='red'>b</span>", "--markup",
        "--timeout", "0", "--theme", theme, "--corner", "bottom-left", "--width", "300", "--scale",
        "1.5", "--icon", "warning", "--value", "30", "--font", "DejaVu Serif 12", "--level", "3000",
      ])
      #expect(try desktop.waitForAlert().level == .critical)
      return try desktop.screenshot()
    }
    let isSame = try picture(on: desktop) == picture(on: XvfbDesktop.make())
    #expect(try isSame && history("urgency") == ["critical"])
  }

  @Test(arguments: [["--theme", "dark"], ["--max-wait", "600"], ["--width", "300"]])
  func aReplacementWithOtherOptionsKeepsItsPlace(options: [String]) throws {
    let asking = try desktop.xalert("notify", "Old", "--id", "a", "--button", "Yes")
    try session.waitForTitles("Old")
    try desktop.notify("b")
    try session.waitForTitles("Old", "b")
    try desktop.run([Project.program(), "notify", "New", "--id", "a", "--timeout", "0"] + options)
    #expect(try asking.wait().status == 1)
    try session.waitForTitles("New", "b")
    #expect(try history("title").sorted() == ["New", "b"])
    try session.control("close")
    try session.waitForTitles("b")
  }

  @Test func warningsReachTheCommand() throws {
    let result = try desktop.notify("Hi", "--monitor", "nowhere", "--icon", "nosuchpicture")
    #expect(result.status == 0 && result.errors.contains("there is no monitor 'nowhere'"))
    #expect(result.errors.contains("there is no icon 'nosuchpicture'"))
    #expect(try owners() == [Int(session.daemon.id)])
  }

  @Test func anImageWithNoSuffixIsFoundInTheCommandsFolder() throws {
    let script = """
      cd "$1" && "$0" notify Hi --render hi.png && mv hi.png ourlogo && "$0" notify Hi --icon ourlogo
      """
    let result = try desktop.run(["sh", "-c", script, Project.program(), session.scratch.path])
    #expect(result.status == 0 && !result.errors.contains("ourlogo"))
    #expect(try history("icon").map { $0.hasSuffix("/ourlogo") } == [true])
  }

  @Test func aPauseHoldsTheMessagesOfZenitysListener() throws {
    try session.control("pause")
    let script = """
      mkfifo "$1" && { seq 500 | sed 's/^/message:/'; cat "$1"; } | "$0" zenity --notification --listen
      """
    let pipe = session.scratch["more"]
    let listener = try desktop.start(
      ["sh", "-c", script, Project.program(), pipe], variables: ["XALERT_TOAST_TIMEOUT": "0"])
    try waitUntil("the last one was held") { try history("title") == ["500"] }
    try desktop.waitForStates(.waiting)
    try session.control("resume")
    try session.waitForTitles("500")
    try desktop.run(["sh", "-c", #"echo message:Last > "$0""#, pipe])
    try session.waitForTitles("Last")
    #expect(try history("title") == ["Last"] && history("app") == ["zenity"])
    session.daemon.signal(SIGTERM)
    _ = try session.daemon.wait()
    try session.waitForTitles("Last")
    try desktop.xalert("dismiss").wait()
    #expect(try listener.wait().status == 0)
  }

  @Test func aSecondServerOnTheDisplayTakesOverWhenTheFirstEnds() throws {
    let scratch = try Scratch()
    try desktop.startBus(in: scratch)
    let second = try desktop.start([Project.program("xalert-notifyd")])
    try waitUntil("it started") { try session.control("status").status == 0 }
    session.daemon.signal(SIGTERM)
    _ = try session.daemon.wait()
    try waitUntil("it was handed a toast") {
      try desktop.notify("Hi")
      return try history("title") == ["Hi"]
    }
    #expect(second.status == nil)
  }

  @Test func eachEndingHasItsStatus() throws {
    func ask(_ ending: () throws -> Void) throws -> String {
      let asking = try desktop.xalert(
        "notify", "Go?", "--id", "q", "--button", "Yes", "--cancel", "No", "--json")
      try desktop.waitForAlert(id: "q")
      try ending()
      let result = try JSONParser.parse(asking.wait().output)
      let words = ["outcome", "button"].compactMap { result[$0]?.string }
      #expect(result["shown"]?.bool == true)
      return try "\(asking.wait().status) " + words.joined(separator: " ")
    }
    #expect(try ask { try desktop.xalert("press", "Yes").wait() } == "0 accepted Yes")
    #expect(try ask { try session.control("action", "No") } == "1 cancelled No")
    #expect(try ask { try desktop.xalert("dismiss").wait() } == "1 dismissed")
    let refused = try ask {
      try desktop.xalert("update", "--disable", "Yes").wait()
      #expect(try session.control("action", "Yes").status == 1)
      try session.control("close")
    }
    #expect(refused == "1 cancelled")
    #expect(try ask { try desktop.notify("q") } == "1 dismissed")
    #expect(try desktop.xalert("notify", "Hi", "--wait", "--timeout", "0.05").wait().status == 5)
  }

  @Test func aPauseHoldsItWhereScriptsStillFindIt() throws {
    try desktop.notify("before")
    try session.waitForTitles("before")
    try session.control("pause")
    try desktop.waitForStates(.waiting)
    #expect(try desktop.notify("during", "--json").output.contains(#""shown":false"#))
    try desktop.notify("gone")
    try desktop.xalert("notify", "Nameless", "--timeout", "0").wait()
    #expect(try desktop.xalert("update", "--id", "during", "--title", "New").wait().status == 0)
    #expect(try desktop.xalert("dismiss", "--id", "gone").wait().status == 0)
    #expect(try desktop.xalert("notify", "Late", "--wait", "--max-wait", "0.1").wait().status == 5)
    try desktop.waitForStates(.waiting, .waiting)
    try session.control("resume")
    try session.waitForTitles("before", "New", "Nameless")
  }

  @Test(arguments: [SIGTERM, SIGKILL]) func theToastGoesWithItsCommand(signal: Int32) throws {
    let asking = try desktop.xalert("notify", "Go?", "--button", "Yes")
    try session.waitForTitles("Go?")
    asking.signal(SIGTSTP)
    try desktop.waitForStates(.waiting)
    try waitUntil("it stopped") { RunningProcess(id: Int(asking.id)).isStopped }
    asking.signal(SIGCONT)
    try session.waitForTitles("Go?")
    asking.signal(signal)
    #expect(try asking.wait().status == 128 + signal)
    try waitUntil("the toast went") { try desktop.alerts().isEmpty }
  }

  @Test func aQuestionOutlastsAServerThatEndsOrFreezes() throws {
    let asking = try desktop.xalert("notify", "Go?", "--id", "q", "--button", "Yes")
    try session.waitForTitles("Go?")
    session.daemon.signal(SIGSTOP)
    #expect(try desktop.notify("alone").status == 0)
    session.daemon.signal(SIGCONT)
    try session.waitForTitles("Go?", "alone")
    #expect(try history("title") == ["Go?"])
    session.daemon.signal(SIGTERM)
    try waitUntil("the command showed it") { try owners().contains(Int(asking.id)) }
    try desktop.xalert("press", "--id", "q", "Yes").wait()
    #expect(try asking.wait().output == "Yes\n")
  }

  @Test func aServerOnAnotherDisplayIsLeftAlone() throws {
    let other = try XvfbDesktop.make()
    other.environment["DBUS_SESSION_BUS_ADDRESS"] = session.address
    try session.control("pause")
    try other.notify("here")
    #expect(try other.waitForAlert().title == "here" && history("title").isEmpty)
  }

  @Test func signalsPauseEverythingAndResume() throws {
    try session.send("-u", "critical", "Fire").wait()
    try session.waitForTitles("Fire")
    session.daemon.signal(SIGUSR1)
    try session.waitForTitles()
    try session.control("pause")
    #expect(try session.control("status", "--json").output.contains(#""shown":0,"waiting":1"#))
    session.daemon.signal(SIGUSR2)
    try session.waitForTitles("Fire")
    try session.control("pause", "--all")
    try session.waitForTitles()
  }

  @Test func aVolumeBarGoesAheadOfAFullStack() throws {
    let lines = Array(repeating: "line", count: 8).joined(separator: "\n")
    for number in 1...9 { try session.send("-u", "critical", "\(number)", lines).wait() }
    for value in 1...30 {
      try session.send("-t", "0", "-a", "\(value % 3)", "-h", "int:value:\(value)", "Volume").wait()
    }
    try waitUntil("each app's one bar showed its last value") {
      let bars = try desktop.alerts().filter { $0.state == .ready && $0.title == "Volume" }
      return try bars.compactMap { try $0.control("progress").value }.sorted() == [
        "28", "29", "30",
      ]
    }
    #expect(try history("title").count == 9)
  }
}
