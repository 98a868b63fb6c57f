import Testing
import XAlertTestSupport

/// Real modifiers that are down as a panel opens. The guard is so long that only a summoned panel
/// can answer within a test.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct HotkeyTests {
  let desktop: XvfbDesktop

  init() throws {
    desktop = try XvfbDesktop.make(width: 800, height: 600)
    desktop.environment["XALERT_GUARD"] = "60000"
  }

  /// Starts an alert with `keys` held, and lets them go once it has the keyboard.
  func open(_ arguments: [String], holding keys: [String]) throws -> RunningProgram {
    for key in keys { try desktop.setKey(key, down: true) }
    let program = try desktop.start([Project.program()] + arguments + ["--id=a"])
    try desktop.waitUntilPanelShows()
    // Only keys count that are surely from after the panel showed.
    let frame = try desktop.waitForStates(.opening)[0].frame
    try desktop.waitForColor(.white, at: frame.origin.offsetBy(x: 20, y: 10))
    _ = try desktop.alerts()
    #expect(try desktop.stays(id: "a", for: 0.3))
    for key in keys { try desktop.setKey(key, down: false) }
    return program
  }

  @Test(arguments: [["Super_L"], ["Control_L", "Alt_L"]], ["overlay", "window"])
  func aListTakesKeysAtOnce(keys: [String], mode: String) throws {
    let menu = try open(["choose", "Power", "lock", "sleep", "--mode", mode], holding: keys)
    try desktop.key("Down", "Return")
    #expect(try menu.wait().output == "sleep\n")
  }

  @Test func aLetterCountsThoughTheHotkeyIsStillDown() throws {
    try desktop.setKey("Super_L", down: true)
    let menu = try open(["choose", "Power", "lock", "sleep"], holding: [])
    try desktop.key("s")
    try desktop.setKey("Super_L", down: false)
    try desktop.type("l\n")
    #expect(try menu.wait().output == "sleep\n")
  }

  @Test(arguments: [("choose P lock", "Control_L"), ("password Secret", "Super_L")])
  func anotherModifierOrAPasswordKeepsTheGuard(call: String, key: String) throws {
    let program = try open(call.split(separator: " ").map(String.init), holding: [key])
    try desktop.type("l\n")
    try waitUntil("it said so") {
      try desktop.run([Project.program(), "list", "--json"]).output.contains("Too soon")
    }
    #expect(program.status == nil)
  }
}
