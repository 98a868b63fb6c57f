import AlertBus
import AlertSupport
import TestSupport
import Testing

/// Pinyin through the compositor's own input method protocol, with no session bus.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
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
      var text = ""
      // A key is lost if fcitx5 takes the keyboard just then, so this round may never end.
      try? waitUntil("the space arrived", timeout: .seconds(3)) {
        text = try sway.wait(for: title).text ?? ""
        return ["你", " "].contains(text.last)
      }
      if text == "你" { return true }
      for _ in text + "ni" { try sway.devices.tap(KeyCode.backspace) }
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

  /// fcitx5 is here only to make sway offer text input, as KWin does with no input method at all.
  @Test func theBusServesWhereKWinSaysThatItHasNoInputMethod() throws {
    try sway.startBus()
    let address = "unix:path=" + sway.user.home["bus"]
    let (method, kwin) = (
      try MockInputMethod(address: address), try BusConnection(address: address)
    )
    try method.arrive()
    func say(isAvailable: Bool) {
      let property = BusInterface.Property("available", type: "b") { .bool(isAvailable) }
      kwin.export(
        [BusInterface("org.kde.kwin.VirtualKeyboard", [], properties: [property])],
        at: "/VirtualKeyboard")
    }
    say(isAvailable: true)
    try #require(kwin.claim("org.kde.KWin"))

    let served = try sway.start("xalert", "input", "Served", "--guard=0")
    try waitForEngine(in: "Served")
    try sway.devices.tap(KeyCode.escape)
    try served.wait()

    say(isAvailable: false)
    let unserved = try sway.start("xalert", "input", "Unserved", "--guard=0")
    try sway.wait(for: "Unserved")
    try waitUntil("the one on the bus composed") {
      try sway.devices.tap(KeyCode.a, KeyCode.space)
      return try sway.wait(for: "Unserved").text?.contains("A") == true
    }
    #expect(unserved.errors.isEmpty)
  }

  /// Shows a text field, and beneath it a field of this type.
  func showForm(secondField type: String) throws -> RunningProgram {
    let form = try sway.user.home.write(
      "form.json",
      """
      {"title": "Log in", "fields": [{"id": "text", "type": "text"}, {"id": "key", "type": "\(type)"}]}
      """)
    return try sway.start("xalert", "show", form, "--guard=0", "--animation=none")
  }

  /// The inside of one of the form's fields, as it is drawn now.
  func pictureOfField(_ id: String = "text") throws -> Picture {
    let (alert, path) = (try sway.wait(for: "Log in"), sway.user.home["panel.png"])
    try #require(sway.run("xalert", "screenshot", "--panel", path).status == 0)
    return try Picture(contentsOf: path).cropped(
      to: alert.frame(of: id).offsetBy(x: -alert.frame.x, y: -alert.frame.y).inset(by: 6))
  }

  @Test func aClickKeepsTheCompositionAndAPasswordIsNotComposed() throws {
    // A form with a password lists no values, so one without shows what to look for.
    let model = try showForm(secondField: "text")
    try waitForEngine(in: "Log in")
    let composed = try pictureOfField()
    try sway.devices.tap(KeyCode.escape)
    try model.wait()

    let program = try showForm(secondField: "password")
    let alert = try sway.wait(for: "Log in")
    try waitUntil("the engine composed") {
      for _ in "ni " { try sway.devices.tap(KeyCode.backspace) }
      try sway.devices.tap(KeyCode.n, KeyCode.i, KeyCode.space)
      return try pictureOfField() == composed
    }
    // Clear of the caret, where only a long composition reaches.
    let field = alert.frame(of: "text")
    let spot = Rect(x: field.x + 50, y: field.y + 6, width: 100, height: field.height - 12)
    let blank = try sway.screenshot().cropped(to: spot)
    try sway.devices.tap(KeyCode.n, KeyCode.i, KeyCode.n, KeyCode.i, KeyCode.n, KeyCode.i)
    try waitUntil("the composition showed") { try sway.screenshot().cropped(to: spot) != blank }
    try sway.click(at: alert.frame(of: "key").center)
    try sway.wait(for: "Log in") { $0.isFocused("key") }
    // Keys that reach fcitx5 as it lets go of the keyboard are lost, so wait for one to show.
    let empty = try pictureOfField("key")
    try waitUntil("a key reached the password") {
      try sway.devices.tap(KeyCode.a)
      return try pictureOfField("key") != empty
    }
    try sway.devices.tap(KeyCode.n, KeyCode.i, KeyCode.enter)
    let fields = try JSONParser.parse(program.wait().output)["fields"]
    let (text, key) = (fields?["text"]?.string ?? "", fields?["key"]?.string ?? "")
    #expect(text.hasPrefix("你ni ni") && !text.contains("a"))
    #expect(key.drop { $0 == "a" } == "ni")
  }
}
