import Glibc
import Testing
import XAlertBus
import XAlertTestSupport

/// Locks that no X window shows, as GNOME's are.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
final class SessionLockTests {
  enum Sign: CaseIterable { case lockedHint, otherSession, screenSaver, overview }

  let desktop: XvfbDesktop
  let scratch: Scratch
  let logind: MockLogind
  let busProgram: RunningProgram
  let services: BusConnection
  let saver = BusEndpoint(
    name: "org.mate.ScreenSaver", path: "/org/mate/ScreenSaver", interface: "org.mate.ScreenSaver")
  var given: Set<Sign> = []

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    logind = try MockLogind(on: desktop)
    logind.seated = (getuid(), desktop.name)
    desktop.environment.merge(logind.variables) { $1 }
    busProgram = try desktop.startBus(in: scratch)
    services = try BusConnection(address: "unix:path=" + scratch["bus"])
    let active = BusInterface.Member("GetActive") { [weak self] in
      self?.services.reply(to: $0, with: [.bool(self?.given.contains(.screenSaver) == true)])
    }
    let overview = BusInterface.Property("OverviewActive", type: "b") { [weak self] in
      .bool(self?.given.contains(.overview) == true)
    }
    services.export([BusInterface(saver.interface, [active])], at: saver.path)
    services.export(
      [BusInterface("org.gnome.Shell", [], properties: [overview])], at: "/org/gnome/Shell")
    try #require(services.claim(saver.name) && services.claim("org.gnome.Shell"))
  }

  func give(_ sign: Sign, _ isOn: Bool) {
    given = isOn ? given.union([sign]) : given.subtracting([sign])
    switch sign {
    case .lockedHint: logind.isLocked = isOn
    case .otherSession: logind.isActive = !isOn
    case .screenSaver: services.broadcast("ActiveChanged", [.bool(isOn)], from: saver)
    case .overview:
      services.broadcast(
        "PropertiesChanged",
        [.text("org.gnome.Shell"), .options(["OverviewActive": .bool(isOn)]), .array([], of: "s")],
        from: BusEndpoint(
          name: "", path: "/org/gnome/Shell", interface: "org.freedesktop.DBus.Properties"))
    }
  }

  func countDown(_ seconds: Double = 0.3) throws -> RunningProgram {
    try desktop.xalert("confirm", "Go?", "--id=go", "--timeout=\(seconds)", "--on-timeout=OK")
  }

  @Test(arguments: Sign.allCases) func anyOneSignHoldsACountdown(sign: Sign) throws {
    give(sign, true)
    let alert = try countDown()
    _ = try desktop.waitForStates(.covered)
    #expect(try desktop.stays(id: "go", for: 0.6))
    let doctor = try desktop.xalert("doctor").wait()
    #expect(doctor.status == 1 && doctor.output.contains("PROBLEM  lock"))
    let toast = try desktop.xalert("notify", "Hi", "--json", "--timeout=0.1").wait()
    #expect(toast.output.contains(#""shown":false"#))
    give(sign, false)
    #expect(try alert.wait().status == 0)
  }

  @Test(arguments: Sign.allCases) func aPromptMakesWayAndComesBackWithItsKeys(sign: Sign) throws {
    let prompt = try desktop.xalert("password", "Key")
    try desktop.waitForAlert()
    try desktop.type("mi")
    try desktop.waitForAlert()
    give(sign, true)
    _ = try desktop.waitForStates(.covered)
    try desktop.run(["xdotool", "type", "sesame\n"])
    give(sign, false)
    try desktop.waitForAlert()
    try desktop.type("ne\n")
    #expect(try prompt.wait().output == "mine\n")
  }

  @Test func anotherDisplaysLockHoldsNothing() throws {
    logind.seated?.display = ":4711"
    for sign in Sign.allCases { give(sign, true) }
    #expect(try countDown().wait().status == 0)
    #expect(try desktop.xalert("doctor").wait().output.contains("the screen is not locked"))
    #expect(try desktop.xalert("notify", "Hi", "--json").wait().output.contains(#""shown":true"#))
  }

  @Test(arguments: [true, false]) func aRequestToLockOrSleepFreesTheScreenForAWhile(isSleep: Bool)
    throws
  {
    let alert = try desktop.xalert("confirm", "Go?")
    try desktop.waitForAlert()
    if isSleep { logind.isSleeping = true } else { logind.ask(toLock: true) }
    _ = try desktop.waitForStates(.covered)
    try desktop.click("OK")
    #expect(try alert.wait().status == 0)
  }

  @Test func aScreenSaverThatDiesHoldsNothing() throws {
    give(.screenSaver, true)
    let alert = try countDown()
    _ = try desktop.waitForStates(.covered)
    _ = services.callAndWait("ReleaseName", [.text(saver.name)], at: .driver)
    #expect(try alert.wait().status == 0)
  }

  @Test func aScreenSaverThatStartsLockedIsNoticed() throws {
    _ = services.callAndWait("ReleaseName", [.text(saver.name)], at: .driver)
    try desktop.xalert("confirm", "Go?")
    try desktop.waitForAlert()
    given = [.screenSaver]
    try #require(services.claim(saver.name))
    _ = try desktop.waitForStates(.covered)
  }

  @Test func aFrozenBusDelaysACountdownButDoesNotStopIt() throws {
    busProgram.signal(SIGSTOP)
    defer { busProgram.signal(SIGCONT) }
    #expect(try countDown().wait().status == 0)
  }
}
