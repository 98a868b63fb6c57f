import Testing
import XAlertBus
import XAlertSupport
import XAlertTestSupport

/// `xalert notify` from a udev rule, with no notification server.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct UnitToastTests {
  let desktop: XvfbDesktop
  let scratch: Scratch

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    try desktop.startBus(in: scratch)
  }

  func notify() throws -> RunningProgram {
    try desktop.start(
      [Project.program(), "notify", "Plugged in", "--timeout", "0"],
      variables: ["ACTION": "add", "DEVPATH": "/devices/usb1"])
  }

  @Test func theToastsProcessGetsAScopeOfItsOwn() throws {
    let manager = BusEndpoint(
      name: "org.freedesktop.systemd1", path: "/org/freedesktop/systemd1",
      interface: "org.freedesktop.systemd1.Manager")
    let bus = try BusConnection(address: "unix:path=" + scratch["bus"])
    var (signature, moved): (String, Int?) = ("", nil)
    let start = BusInterface.Member("StartTransientUnit") { call in
      (signature, moved) = (call.signature, call.arguments[2]["PIDs"]?.list?.first?.integer)
      bus.reply(to: call, with: [.path("/job/1")])
      let name = BusArgument.text(call.arguments[0].text ?? "")
      bus.broadcast(
        "JobRemoved", [.uint32(1), .path("/job/1"), name, .text("done")], from: manager)
    }
    bus.export([BusInterface(manager.interface, [start])], at: manager.path)
    try #require(bus.claim(manager.name))
    #expect(try notify().wait().status == 0 && signature == "ssa(sv)a(sa(sv))")
    let listed = try JSONParser.parse(desktop.xalert("list", "--json").wait().output)
    #expect(moved != nil && listed.array?.map { $0["pid"]?.integer } == [moved])
  }

  @Test func withNoSystemdToAskTheCommandStaysWhileItsToastDoes() throws {
    let monitor = try desktop.start(["dbus-monitor", "--session", "type=error"])
    try waitUntil("the monitor started") { monitor.output.contains("NameLost") }
    let command = try notify()
    try waitUntil("it asked in vain") { monitor.output.contains("org.freedesktop.systemd1") }
    try desktop.waitForAlert()
    #expect(try desktop.run(["pgrep", "-P", String(command.id)]).status == 0)
    try desktop.xalert("dismiss").wait()
    #expect(try command.wait().status == 0)
  }
}
