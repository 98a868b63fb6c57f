import TestSupport
import Testing

/// Pinyin through the compositor's own input method protocol, with no session bus.
@MainActor @Suite(.reportsPrograms)
struct CompatibilityWithSwayFcitx {
  let sway: Sway

  init() throws {
    sway = try Sway(xWayland: false)
    try Fcitx.configure(in: sway.user.home)
    try sway.start("fcitx5", "--disable", "dbus,xcb,cloudpinyin")
  }

  /// Returns once the engine composes in the alert's first field, and leaves `你` there.
  func waitForEngine(in title: String) throws {
    try sway.wait(for: title)
    try waitUntil("the engine composed") {
      try sway.devices.tap(KeyCode.n, KeyCode.i, KeyCode.space)
      let text = try sway.wait(for: title) { ["你", " "].contains($0.text?.last) }.text ?? ""
      if text == "你" { return true }
      for _ in text { try sway.devices.tap(KeyCode.backspace) }
      try sway.wait(for: title) { $0.text == "" }
      return false
    }
  }

  @Test(arguments: ["overlay", "window"]) func returnAndEscapeEndOnlyTheComposition(mode: String)
    throws
  {
    let input = try sway.start("xalert", "input", "Name", "--guard=0", "--mode=" + mode)
    try waitForEngine(in: "Name")
    try sway.devices.tap(KeyCode.e, KeyCode.escape, KeyCode.a, KeyCode.enter)
    try sway.wait(for: "Name") { $0.text == "你a" }
    try sway.devices.tap(KeyCode.enter)
    #expect(try input.wait(timeout: .seconds(8)).output == "你a\n" && input.errors.isEmpty)
  }

  @Test func aClickKeepsTheCompositionAndAPasswordIsNotComposed() throws {
    let form = try sway.user.home.write(
      "form.json",
      """
      {"title": "Log in", "fields": [{"id": "text", "type": "text"}, {"id": "key", "type": "password"}]}
      """)
    let program = try sway.start("xalert", "show", form, "--guard=0", "--animation=none")
    try waitForEngine(in: "Log in")
    let alert = try sway.wait(for: "Log in")
    // Clear of the caret, where only a long composition reaches.
    let field = alert.frame(of: "text")
    let spot = Rect(x: field.x + 50, y: field.y + 6, width: 100, height: field.height - 12)
    let blank = try sway.screenshot().cropped(to: spot)
    try sway.devices.tap(KeyCode.n, KeyCode.i, KeyCode.n, KeyCode.i, KeyCode.n, KeyCode.i)
    try waitUntil("the composition showed") { try sway.screenshot().cropped(to: spot) != blank }
    try sway.click(at: alert.frame(of: "key").center)
    let kept = try sway.wait(for: "Log in") { $0.text?.hasPrefix("你ni") == true }.text ?? ""
    try sway.devices.tap(KeyCode.n, KeyCode.i, KeyCode.enter)
    #expect(try program.wait().output.contains(#""text":"\#(kept)","key":"ni""#))
  }
}
