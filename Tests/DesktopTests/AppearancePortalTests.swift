import Glibc
import Testing
import XAlertBus
import XAlertSupport
import XAlertTestSupport

/// A settings portal, which may hold its replies back.
@MainActor
private final class MockSettings {
  private static let namespace = "org.freedesktop.appearance"
  private static let endpoint = BusEndpoint(
    name: "org.freedesktop.portal.Desktop", path: "/org/freedesktop/portal/desktop",
    interface: "org.freedesktop.portal.Settings")

  var isFrozen = false
  /// As the real one does with a process whose memory is protected.
  var refuses = false
  private(set) var refusals = 0
  private(set) var held: [BusMessage] = []
  private let bus: BusConnection
  private var values: [String: BusArgument]

  /// With a `backend`, it is the service of that name behind the portal.
  init(on address: String, backend: String? = nil, _ values: [String: BusArgument]) throws {
    (bus, self.values) = (try BusConnection(address: address), values)
    let readAll = BusInterface.Member("ReadAll") { [self] in
      if refuses {
        refusals += 1
        return bus.refuse($0, as: "AccessDenied", "cannot open the caller's root")
      }
      if isFrozen { held.append($0) } else { answer($0) }
    }
    let interface =
      backend == nil ? Self.endpoint.interface : "org.freedesktop.impl.portal.Settings"
    let name = backend.map { "org.freedesktop.impl.portal.desktop." + $0 } ?? Self.endpoint.name
    bus.export([BusInterface(interface, [readAll])], at: Self.endpoint.path)
    try #require(bus.claim(name))
  }

  func set(_ key: String, to value: BusArgument) {
    values[key] = value
    bus.broadcast(
      "SettingChanged", [.text(Self.namespace), .text(key), .variant(value)], from: Self.endpoint)
  }

  func quit() { _ = bus.callAndWait("ReleaseName", [.text(Self.endpoint.name)], at: .driver) }

  func answer(_ call: BusMessage) {
    let all = BusArgument.entry(.text(Self.namespace), .options(values))
    bus.reply(to: call, with: [.array([all], of: "{sa{sv}}")])
  }
}

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct AppearancePortalTests {
  private let desktop: XvfbDesktop
  private let scratch: Scratch
  private let bus: RunningProgram
  private let portal: MockSettings

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    bus = try desktop.startBus(in: scratch)
    for name in ["XDG_CACHE_HOME", "XDG_STATE_HOME"] { desktop.environment[name] = scratch.path }
    portal = try MockSettings(on: "unix:path=" + scratch["bus"], ["color-scheme": .uint32(1)])
  }

  private var memory: String {
    String(decoding: (try? scratch.read("xalert/appearance")) ?? [], as: UTF8.self)
  }

  private func waitForPanel(_ theme: Theme) throws {
    try waitUntil("the panel had the colour \(theme.panel)") {
      try desktop.panelPicture().color(at: Point(x: 30, y: 6)).isClose(to: theme.panel)
    }
  }

  /// Shows an alert until it has the theme and the portal's answer is remembered.
  private func show(_ theme: Theme?, remembering word: String, _ variables: [String: String] = [:])
    throws
  {
    let message = try desktop.xalert("message", "Hi", variables: variables)
    try waitUntil("the answer was remembered") { memory.contains("\n\(word)\nnormal") }
    try desktop.waitForAlert()
    try theme.map(waitForPanel)
    try desktop.xalert("dismiss").wait()
    #expect(try message.wait().errors == "")
  }

  @Test func aFrozenPortalOrBusLeavesTheLastAnswerAndAnAbsentOneNone() throws {
    try show(nil, remembering: "dark")
    portal.isFrozen = true
    try show(.dark, remembering: "dark")
    bus.signal(SIGSTOP)
    defer { bus.signal(SIGCONT) }
    try show(.dark, remembering: "dark")
    bus.signal(SIGCONT)
    portal.quit()
    try show(nil, remembering: "any")
    try show(.light, remembering: "any")
  }

  @Test func aPromptThatThePortalRefusesAsksTheDesktopsBackend() throws {
    let address = "unix:path=" + scratch["bus"]
    _ = try MockSettings(on: address, backend: "gtk", ["color-scheme": .uint32(2)])
    let own = try MockSettings(on: address, backend: "gnome", ["color-scheme": .uint32(1)])
    portal.refuses = true
    desktop.environment["XDG_CURRENT_DESKTOP"] = "No name!:ubuntu:GNOME"
    try show(nil, remembering: "dark")
    let prompt = try desktop.xalert("password", "Key")
    try desktop.waitForAlert()
    try waitForPanel(.dark)
    try waitUntil("it followed a change") {
      for service in [own, portal] { service.set("color-scheme", to: .uint32(2)) }
      return memory.contains("\nlight\nnormal")
    }
    try waitForPanel(.light)
    #expect(prompt.errors.isEmpty)
  }

  @Test func aRefusalLeavesTheLastAnswer() throws {
    try show(nil, remembering: "dark")
    portal.refuses = true
    try desktop.xalert("password", "Key")
    // Each round of questions has ended long before the third begins.
    for count in 1...3 {
      try waitUntil("the portal refused") { portal.refusals >= count }
      try desktop.waitForAlert()
      portal.set("contrast", to: .uint32(0))
    }
    try waitForPanel(.dark)
    #expect(memory.contains("\ndark\nnormal"))
  }

  @Test func theUsersVariablesWin() throws {
    try show(nil, remembering: "dark")
    try show(.light, remembering: "dark", ["XALERT_THEME": "light"])
    try show(.light, remembering: "dark", ["GTK_THEME": "Adwaita"])
  }

  @Test func aSlowAnswerCausesNoFlashAndAChangeShowsLive() throws {
    portal.isFrozen = true
    try scratch.write("xalert/appearance", "damaged\n")
    // Once this guard has passed, the panel has settled.
    try desktop.xalert("message", "Hi", "--guard=200")
    try desktop.waitForAlert()
    // One call came before the first picture, and one after.
    try waitUntil("the portal was asked") { portal.held.count == 2 }
    portal.isFrozen = false
    portal.held.forEach(portal.answer)
    try waitUntil("the answer was remembered") { memory.contains("\ndark\n") }
    try waitForPanel(.light)

    portal.set("accent-color", to: .structure([1, 0.8, 0].map(BusArgument.double)))
    try waitForPanel(.dark)
    let alert = try desktop.waitForAlert()
    let button = try alert.control("OK").frame.offsetBy(x: -alert.frame.x, y: -alert.frame.y)
    let fill = try desktop.panelPicture().color(at: button.center.offsetBy(x: 100))
    #expect(fill.isClose(to: Color(hex: 0xFFCC00)))
    portal.set("contrast", to: .uint32(1))
    try waitForPanel(.contrast)
  }

  @Test func theServerKnowsBeforeItsFirstToastAndFollows() throws {
    try desktop.start([Project.program("xalert-notifyd")])
    try waitUntil("the answer was remembered") { memory.contains("\ndark\n") }
    try desktop.run(["gdbus", "wait", "--session", "org.freedesktop.Notifications"])
    try desktop.run(["notify-send", "-t", "0", "Hi"])
    try waitForPanel(.dark)
    portal.set("color-scheme", to: .uint32(2))
    try waitForPanel(.light)
  }
}
