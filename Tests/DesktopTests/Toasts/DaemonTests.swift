import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct DaemonTests {
  let session: PrivateBus
  var desktop: XvfbDesktop { session.desktop }

  init() throws { session = try PrivateBus() }

  @Test func itDescribesItselfAndRefusesNonsense() throws {
    #expect(try session.call("GetServerInformation").output.hasSuffix("'1.2')\n"))
    #expect(try session.call("GetCapabilities").output.hasPrefix("(['actions', 'body', "))
    #expect(try session.call("CloseNotification", "99").status == 0)
    #expect(try session.call("Notify").errors.contains("InvalidArgs"))
    #expect(try session.call("Shout").errors.contains("UnknownMethod"))
  }

  @Test func dbusSendIsUnderstoodThoughItCannotWriteHints() throws {
    func send(_ path: String, _ words: String...) throws -> RunningProgram.Result {
      try desktop.run(["dbus-send", "--print-reply", "--dest=" + PrivateBus.name, path] + words)
    }
    let path = PrivateBus.service.path
    let reply = try send(
      path, PrivateBus.name + ".Notify", "string:app", "uint32:0", "string:", "string:Plain",
      "string:", "array:string:", "dict:string:string:urgency,critical", "int32:1")
    #expect(reply.output.hasSuffix("uint32 1\n"))
    try session.waitForTitles("Plain")
    #expect(try send(path, "org.freedesktop.DBus.Peer.Ping").status == 0)
    #expect(try send(path, "other.Interface.Pause").errors.contains("UnknownMethod"))
    #expect(try send("/other", PrivateBus.name + ".Notify").errors.contains("UnknownObject"))
  }

  @Test func itFindsTheBusInTheRuntimeFolderAndStartsNone() throws {
    func status(in folder: String) throws -> RunningProgram.Result {
      try desktop.run(
        [Project.program("xalert-notifyd"), "status"],
        variables: ["DBUS_SESSION_BUS_ADDRESS": "", "XDG_RUNTIME_DIR": folder])
    }
    #expect(try status(in: session.scratch.path).output == "on\t0\n")
    #expect(try status(in: session.scratch["a, b"]).errors.contains(": no such file or directory;"))
    #expect(try status(in: "").status == 69)
  }

  @Test func notifySendGetsItsAction() throws {
    let client = try session.send("-t", "0", "-A", "y=Yes", "-A", "n=No", "Sure?", "<b>A</b> & B")
    #expect(try desktop.waitForAlert().text == "A & B")
    try desktop.click("No")
    #expect(try client.wait().output == "n\n")
    try session.waitForSignals(
      "ActivationToken (uint32 1, '", "ActionInvoked (uint32 1, 'n')",
      "NotificationClosed (uint32 1, uint32 2)")
    // A compositor makes the token itself.
    let token = desktop.isWayland ? #/'[0-9a-f]{32}'/# : #/'xalert.*_TIME/#
    #expect(session.signals[0].contains(token))
  }

  @Test func aClickInvokesTheDefaultAction() throws {
    let client = try session.send("-t", "0", "-A", "default=Open", "Mail")
    try desktop.click(at: desktop.waitForAlert().frame.center)
    #expect(try client.wait().output == "default\n")
  }

  @Test func itExpiresReplacesAndCloses() throws {
    #expect(try session.send("--wait", "-t", "50", "Brief").wait().status == 0)
    #expect(try session.send("-p", "-r", "70", "-t", "0", "First").wait().output == "70\n")
    try session.waitForTitles("First")
    try session.send("-r", "70", "-t", "0", "-h", "int:value:42", "Second").wait()
    try session.waitForTitles("Second")
    #expect(try desktop.waitForAlert().control("progress").value == "42")
    try session.call("CloseNotification", "70")
    try session.waitForSignals(
      "NotificationClosed (uint32 1, uint32 1)", "NotificationClosed (uint32 70, uint32 3)")
    try session.waitForTitles()
  }

  @Test func picturesComeAsDataAndFromFilesThatChange() throws {
    let icon = Point(x: 664, y: 52)
    let hints = "{'image-data': <(1, 1, 3, false, 8, 3, [byte 0, 255, 0])>}"
    try session.call("Notify", "app", "1", "", "Data", "", "[]", hints, "0")
    try desktop.waitForColor(Color(hex: 0x00FF00), at: icon)
    let screen = try desktop.screenshot()
    for (source, color) in [(Point.zero, screen.color(at: .zero)), (icon, Color(hex: 0x00FF00))] {
      try screen.cropped(to: Rect(origin: source, size: Size(width: 2, height: 2)))
        .write(to: session.scratch["cover.png"])
      try session.send("-r", "1", "-t", "0", "-i", session.scratch["cover.png"], "File").wait()
      try desktop.waitForColor(color, at: icon)
    }
  }

  @Test func malformedPartsDoNotLoseTheMessage() throws {
    let hints = """
      {'image-data': <(9, 9, 36, true, 8, 4, [byte 1])>, 'urgency': <['x']>, 'value': <{'a': <1>}>,
      'image-path': <int64 5>, 'resident': <@ay []>, 'icon_data': <<<(objectpath '/', 1.5)>>>}
      """
    try session.call("Notify", "app", "0", "/missing", "Odd", "<b>a < b", "['k']", hints, "0")
    let toast = try desktop.waitForAlert()
    #expect((toast.title, toast.text, toast.controls) == ("Odd", "a < b", []))
    // The bus passes this noncharacter, but some D-Bus libraries refuse to read it.
    #expect(try session.send("-t", "0", "Rare", "a\u{FFFF}b").wait().status == 0)
    try session.waitForTitles("Odd", "Rare")
  }

  @Test func aPauseHoldsBackAllButTheCriticalWhichGoesFirst() throws {
    try session.send("-t", "0", "-a", "Mail", "Missed", "Two\nlines").wait()
    try session.control("pause")
    try session.waitForTitles()
    try session.send("-u", "critical", "Fire").wait()
    try session.waitForTitles("Fire")
    #expect(try session.control("status").output == "paused\t2\n")
    #expect(try session.control("history").output.hasSuffix("\tMail\tMissed\tTwo lines\n"))
    let history = try JSONParser.parse(session.control("history", "--json").output)
    #expect(history.array?.map { $0["urgency"]?.string } == ["critical", "normal"])
    try session.control("resume")
    try session.send("-u", "critical", "Flood").wait()
    try session.waitForTitles("Fire", "Flood", "Missed")
    try session.control("clear")
    try session.waitForTitles()
  }

  @Test func aSecondServerNamesTheFirst() throws {
    let second = try session.control()
    #expect(second.status == 1)
    #expect(second.errors.contains("xalert-notifyd (pid \(session.daemon.id)) already serves"))
  }

  @Test func aSignalOrTheDisplaysEndClosesWhatIsOpen() throws {
    let client = try session.send("--wait", "-t", "0", "Hi")
    try desktop.waitForAlert()
    desktop.stopServer()
    #expect(try (session.daemon.wait().status, client.wait().status) == (0, 0))
    try session.waitForSignals("NotificationClosed (uint32 1, uint32 4)")
    #expect(try session.control("pause").errors.contains("no server is running"))

    let other = try PrivateBus()
    try other.send("-t", "0", "Hi").wait()
    other.daemon.signal(SIGTERM)
    #expect(try other.daemon.wait().status == 0)
    try other.waitForSignals("NotificationClosed (uint32 1, uint32 4)")
  }

  @Test func itEndsWithTheBus() throws {
    try session.send("-t", "0", "Hi")
    try desktop.waitForAlert()
    session.bus.signal(SIGTERM)
    #expect(try session.daemon.wait().status == 0)
    let late = try session.control()
    #expect(late.status == 69 && late.errors.contains("cannot reach the session bus"))
  }

  @Test func xalertDoesNotCarryTheServer() throws {
    func mentions(_ symbol: String, _ program: String) throws -> Bool {
      try desktop.run(["grep", "-q", symbol, Project.program(program)]).status == 0
    }
    let mark = "org.dunstproject.cmd0"
    #expect(try mentions(mark, "xalert-notifyd") && !mentions(mark, "xalert"))
  }
}
