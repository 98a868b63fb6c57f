import Testing
import XAlertTestSupport

/// What `xalert-notifyd` asks of the compositor, with no X server.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithSwayServer {
  let sway: Sway

  init() throws {
    sway = try Sway(xWayland: false)
    try sway.install("xalert-notifyd")
    try sway.startBus()
  }

  @discardableResult
  func serve(_ flag: String) throws -> RunningProgram {
    let server = try sway.start("xalert-notifyd", flag)
    try sway.run("gdbus", "wait", "--session", PrivateBus.name)
    return server
  }

  func waitForTitles(_ titles: String...) throws {
    var seen: [String] = []
    try waitUntil("\(titles) showed, not \(seen)") {
      seen = try sway.run("xalert", "list").output.split(separator: "\n")
        .map { String($0.split(separator: "\t").last ?? "") }.sorted()
      return seen == titles
    }
  }

  @Test func aFullScreenWindowHoldsNotificationsBack() throws {
    let server = try serve("--hold-fullscreen=true")
    try sway.run("notify-send", "-t", "0", "Before")
    try waitForTitles("Before")
    try sway.command("fullscreen enable")
    try waitForTitles()
    try sway.run("notify-send", "-t", "0", "During")
    try sway.run("notify-send", "-u", "critical", "Fire")
    try sway.waitForColor(Theme.light.panel, at: sway.wait(for: "Fire").blankSpot)
    try waitForTitles("Fire")
    try sway.command("kill")
    try waitForTitles("Before", "During", "Fire")
    #expect(server.errors.isEmpty)
  }

  @Test func timeStandsStillUntilTheUserIsBack() throws {
    try serve("--idle-after=0.4")
    let sender = try sway.start("notify-send", "--wait", "-t", "800", "Missed")
    try sway.wait(for: "Missed")
    #expect(try sway.stays(for: 1.5))
    try waitUntil("it expired") {
      try sway.devices.tap(KeyCode.leftShift)
      return sender.status != nil
    }
  }
}
