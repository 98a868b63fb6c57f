import Glibc
import Testing
import XAlertBus
import XAlertSupport
import XAlertTestSupport

/// Toasts on a compositor with neither a layer shell nor XWayland.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
final class CompatibilityWithMutterToasts {
  private let home: Scratch
  private let environment: [String: String]
  private let bus: RunningProgram
  private let mutter: RunningProgram
  private let server: MockNotificationServer

  init() throws {
    let home = try Scratch()
    let address = "unix:path=" + home["bus"]
    environment = [
      "PATH": Environment.current["PATH"] ?? "", "HOME": home.path, "XDG_RUNTIME_DIR": home.path,
      "LC_ALL": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": address, "DBUS_SYSTEM_BUS_ADDRESS": address,
      "WAYLAND_DISPLAY": "wayland-0", "GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1",
    ]
    let bus = try RunningProgram(XvfbDesktop.busCommand(in: home), environment: environment)
    try waitUntil("the bus started: \(bus.errors)") { !bus.output.isEmpty }
    let mutter = try RunningProgram(
      ["mutter", "--wayland", "--headless", "--no-x11", "--virtual-monitor=800x600"],
      environment: environment)
    try waitUntil("mutter started: \(mutter.errors)") { Files.exists(home["wayland-0"]) }
    (self.home, self.bus, self.mutter) = (home, bus, mutter)
    server = try MockNotificationServer(address: address)
  }

  private func xalert(_ words: String...) throws -> RunningProgram {
    try RunningProgram([Project.program("xalert")] + words, environment: environment)
  }

  private func waitUntilReady() throws { try #require(xalert("wait").wait().status == 0) }

  @Test func aToastIsPassedOnLiterallyAndNotClaimedToBeShown() throws {
    let toast = try xalert(
      "notify", "<b>A</b>", "1 < 2", "--icon=success", "--value=40", "--level=critical", "--json")
    #expect(try toast.wait().output == #"{"outcome":"accepted","shown":false}"# + "\n")
    let posted = try #require(server.open[1])
    #expect(posted.summary == "<b>A</b>" && posted.body == "1 &lt; 2 (40%)")
    #expect(posted.hints["value"]?.integer == 40 && posted.hints["urgency"]?.integer == 2)
    #expect(posted.hints["image-data"]?.list?.count == 7 && posted.timeout == 5000)
    #expect(toast.status == 0 && toast.errors.isEmpty)
  }

  @Test(arguments: [("Open", 0), ("Later", 1)] as [(String, Int32)])
  func aButtonGivesItsLabelAndStatus(label: String, status: Int32) throws {
    let toast = try xalert("notify", "Mail", "--cancel=Later", "--button=Open", "--json")
    try waitUntilReady()
    try server.press(label, of: 1)
    #expect(try toast.wait().status == status)
    #expect(
      toast.output.hasSuffix(#""button":"\#(label)","button-id":"\#(label)","shown":true}"# + "\n"))
  }

  @Test func aQuietAlertWaitsAsANotification() throws {
    let question = try xalert("confirm", "Restart?", "--mode=quiet")
    try waitUntilReady()
    #expect(server.open[1]?.summary == "Restart?")
    try server.press("Open", of: 1)
    try waitUntil("it opened") {
      try xalert("list", "--json").wait().output.mentions(#""mode":"overlay""#)
    }
    #expect(question.status == nil && server.open.isEmpty)
  }

  @Test func aClickAnswersAToastWithNoButtons() throws {
    let toast = try xalert("notify", "Mail", "--wait", "--timeout=0")
    try waitUntilReady()
    try server.press("", of: 1)
    #expect(try toast.wait().status == 0)
  }

  @Test func aPressUnderTheGuardBringsTheToastBack() throws {
    let toast = try xalert("notify", "Mail", "--button=Open", "--guard=10000")
    try waitUntil("it was posted") { server.count == 1 }
    try server.press("Open", of: 1)
    try waitUntil("it came back") { server.open[2] != nil }
    #expect(toast.status == nil)
  }

  @Test func noOtherProgramCanPassForTheServer() throws {
    let toast = try xalert("notify", "Mail", "--button=Open")
    try waitUntilReady()
    let forgery = try RunningProgram(
      [
        "gdbus", "emit", "--session", "--dest", try #require(server.open[1]).sender,
        "--object-path", PrivateBus.service.path, "--signal", PrivateBus.name + ".ActionInvoked",
        "uint32 1", "'0'",
      ], environment: environment)
    #expect(try forgery.wait().status == 0)
    server.close(1, reason: 2)
    #expect(try toast.wait().status == 1)
  }

  @Test(arguments: [(1, 5, false), (2, 1, true), (4, 1, false)] as [(UInt32, Int32, Bool)])
  func theServersReasonGivesTheStatus(reason: UInt32, status: Int32, isShown: Bool) throws {
    let toast = try xalert("notify", "Mail", "--wait", "--timeout=0", "--json")
    try waitUntilReady()
    server.close(1, reason: reason)
    #expect(try toast.wait().status == status && toast.output.contains(#""shown":\#(isShown)"#))
  }

  @Test func aTimeoutHoldsThoughTheServerIgnoresIt() throws {
    let toast = try xalert("notify", "Mail", "--button=Open", "--timeout=0.3", "--json")
    #expect(try toast.wait().status == 5 && toast.output.contains(#""shown":false"#))
    try waitUntil("it was taken down") { server.count == 1 && server.open.isEmpty }
  }

  @Test func anIDReplacesAToastAndScriptsCanChangeIt() throws {
    let first = try xalert("notify", "First", "--id=copy", "--wait", "--timeout=0")
    try waitUntilReady()
    let second = try xalert("notify", "Second", "--id=copy", "--wait", "--timeout=0")
    #expect(try first.wait().status == 1)
    try waitUntil("only the second showed") { server.open.values.map(\.summary) == ["Second"] }
    try xalert("update", "--id=copy", "--title=Third").wait()
    try waitUntil("it changed") { server.open.values.map(\.summary) == ["Third"] }
    second.signal(SIGTERM)
    try waitUntil("it was taken down") { server.open.isEmpty }
  }

  @Test func aServerThatCannotServeGives69() throws {
    func expectFailure(of program: RunningProgram, saying cause: String) throws {
      #expect(try program.wait().status == 69 && program.errors.contains(cause))
    }
    let waiting = try xalert("notify", "Mail", "--wait", "--timeout=0")
    try waitUntilReady()
    server.capabilities = ["body"]
    try expectFailure(of: xalert("notify", "Mail", "--button=Open"), saying: "has no buttons")
    server.leave()
    try expectFailure(of: xalert("notify", "Mail"), saying: "no notification server")
    try expectFailure(
      of: RunningProgram([Project.program("xalert-notifyd")], environment: environment),
      saying: "no layer shell")
    bus.signal(SIGKILL)
    #expect(try waiting.wait().status == 69)
  }
}
