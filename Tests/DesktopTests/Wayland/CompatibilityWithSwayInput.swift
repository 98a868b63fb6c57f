import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithSwayInput {
  let sway: Sway

  init() throws {
    sway = try Sway(xWayland: false, layouts: "us+ru:2+de:3")
  }

  @Test func keysFollowLayoutsLocksAndDeadKeys() throws {
    let (input, keys) = (try sway.start("xalert", "input", "Name"), try sway.devices)
    try sway.wait(for: "Name")
    try keys.setModifiers(layout: 1)
    try keys.tap(KeyCode.e)
    // Ctrl-A, though that key types another letter now.
    try keys.setModifiers(down: 4, layout: 1)
    try keys.tap(KeyCode.a)
    try keys.setModifiers(layout: 1)
    try keys.tap(KeyCode.a)
    try keys.setModifiers(layout: 2)
    try keys.tap(KeyCode.equal, KeyCode.e)
    try keys.setModifiers(locked: 2)
    try keys.tap(KeyCode.a, KeyCode.enter)
    #expect(try input.wait().output == "фéA\n")
  }

  @Test func aHeldKeyRepeatsButNeitherAnswersNorLeaks() throws {
    let keys = try sway.devices
    try keys.setKey(KeyCode.enter, isDown: true)
    let input = try sway.start("xalert", "input", "Name")
    try sway.wait(for: "Name")
    #expect(try sway.stays(for: 0.8))
    try keys.setKey(KeyCode.enter, isDown: false)
    try keys.setKey(KeyCode.a, isDown: true)
    try sway.wait(for: "Name") { $0.text?.hasPrefix("aaa") == true }
    try keys.setKey(KeyCode.a, isDown: false)
    let before = sway.typedInTerminal
    try keys.setKey(KeyCode.enter, isDown: true)
    try sway.waitForColor(Sway.ground, at: Point(x: 100, y: 700))
    #expect(input.status == nil)
    try keys.setKey(KeyCode.enter, isDown: false)
    #expect(try input.wait().status == 0 && sway.typedInTerminal == before)
  }

  @Test func bothClipboardsWorkBothWays() throws {
    try sway.start("wl-copy", "--foreground", "Grüße ")
    try sway.start("wl-copy", "--foreground", "--primary", "世界")
    try waitUntil("both were copied") {
      try sway.run("wl-paste", "-n").output + sway.run("wl-paste", "-np").output == "Grüße 世界"
    }
    try sway.start("xalert", "input", "Name")
    let field = try sway.wait(for: "Name").frame(of: "text")
    try sway.key("ctrl+v")
    try sway.wait(for: "Name") { $0.text == "Grüße " }
    try sway.click(at: Point(x: field.maxX - 40, y: field.center.y), button: .middle)
    try sway.wait(for: "Name") { $0.text == "Grüße 世界" }
    for chord in ["ctrl+a", "ctrl+c"] { try sway.key(chord) }
    for flags in ["-n", "-np"] {
      try waitUntil("it was copied") { try sway.run("wl-paste", flags).output == "Grüße 世界" }
    }
  }

  @Test func theWheelScrollsAndADoubleClickChooses() throws {
    let list = try sway.start(["xalert", "choose", "Pick"] + (1...200).map { String($0) })
    let middle = try sway.wait(for: "Pick").frame.center
    try sway.move(to: middle)
    try sway.devices.scroll(notches: 20)
    for _ in 1...2 { try sway.click(at: middle) }
    #expect(try Int(list.wait().output.trimmed) ?? 0 > 20)
  }

  @Test func anInputMethodComposes() throws {
    let session = try PrivateBus()
    let method = try MockInputMethod(on: session)
    try method.arrive()
    let input = try session.desktop.start(
      [Project.program(), "input", "Name"],
      variables: [
        "XALERT_DISPLAY_SYSTEM": "wayland", "XALERT_GUARD": "0",
        "WAYLAND_DISPLAY": sway.user.home[sway.environment["WAYLAND_DISPLAY"] ?? ""],
      ])
    try waitUntil("the input method had the focus: \(input.errors)") { method.isFocused }
    try sway.devices.tap(KeyCode.a, KeyCode.e)
    try waitUntil("it was composing") { method.preedit == "ae" }
    try sway.devices.tap(KeyCode.enter, KeyCode.enter)
    #expect(try input.wait().output == "AE\n")
  }
}
