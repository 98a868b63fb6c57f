import Glibc
import Testing
import XAlertBus
import XAlertSupport
import XAlertTestSupport

/// Pinyin through the compositor's own input method protocol, with no session bus.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithSwayFcitx {
  /// What sway has asked of the input method, and how often that has answered.
  struct Handovers {
    var (starts, stops, grabs, releases) = (0, 0, 0, 0)
  }

  static let lostKey: Comment = "fcitx5 drops the keys that sway sends it before it has let go"

  let sway: Sway
  let fcitx: RunningProgram

  init() throws {
    sway = try Sway(xWayland: false, logsMessages: true)
    try Fcitx.configure(in: sway.user.home)
    fcitx = try sway.start("fcitx5", "--disable", "dbus,xcb,cloudpinyin")
  }

  var handovers: Handovers {
    (sway.server?.errors ?? "").utf8.split(separator: 10).reduce(into: Handovers()) {
      count, bytes in
      let line = String(decoding: bytes, as: UTF8.self)
      guard strstr(line, "zwp_input_method_") != nil else { return }
      if line.hasSuffix(".activate()") { count.starts += 1 }
      if line.hasSuffix(".deactivate()") { count.stops += 1 }
      if line.contains(".grab_keyboard(") { count.grabs += 1 }
      if line.hasSuffix(".release()") { count.releases += 1 }
    }
  }

  /// Waits until fcitx5 has caught up with the focus, and has the keyboard or has let go of it.
  func waitForFcitx(hasKeyboard: Bool) throws {
    try waitUntil("fcitx5 had caught up with \(handovers)") {
      let count = handovers
      return (count.grabs, count.releases) == (count.starts, count.stops)
        && (count.starts > count.stops) == hasKeyboard
    }
  }

  /// Composes `你` in the alert's first field.
  func compose(in title: String) throws {
    try sway.wait(for: title)
    try waitForFcitx(hasKeyboard: true)
    try sway.devices.tap(KeyCode.n, KeyCode.i, KeyCode.space)
  }

  func waitForEngine(in title: String) throws {
    try compose(in: title)
    try sway.wait(for: title) { $0.text == "你" }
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

  /// The inside of the form's first field, as it is drawn now.
  func pictureOfField() throws -> Picture {
    let (alert, path) = (try sway.wait(for: "Log in"), sway.user.home["panel.png"])
    try #require(sway.run("xalert", "screenshot", "--panel", path).status == 0)
    return try Picture(contentsOf: path).cropped(
      to: alert.frame(of: "text").offsetBy(x: -alert.frame.x, y: -alert.frame.y).inset(by: 6))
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
    try compose(in: "Log in")
    try waitUntil("the engine composed") { try pictureOfField() == composed }
    // Clear of the caret, where only a long composition reaches.
    let field = alert.frame(of: "text")
    let spot = Rect(x: field.x + 50, y: field.y + 6, width: 100, height: field.height - 12)
    let blank = try sway.screenshot().cropped(to: spot)
    try sway.devices.tap(KeyCode.n, KeyCode.i, KeyCode.n, KeyCode.i, KeyCode.n, KeyCode.i)
    try waitUntil("the composition showed") { try sway.screenshot().cropped(to: spot) != blank }
    try sway.click(at: alert.frame(of: "key").center)
    try sway.wait(for: "Log in") { $0.isFocused("key") }
    try waitForFcitx(hasKeyboard: false)
    try sway.devices.tap(KeyCode.n, KeyCode.i, KeyCode.enter)
    let fields = try JSONParser.parse(program.wait().output)["fields"]
    let (text, key) = (fields?["text"]?.string ?? "", fields?["key"]?.string ?? "")
    #expect(text.hasPrefix("你ni ni") && key == "ni")
  }

  /// Types `1` after the focus has moved and before fcitx5 has heard of it, and `2` once it has.
  func typeAcrossHandover(toText: Bool, moveFocus: () throws -> Void) throws {
    try waitForFcitx(hasKeyboard: true)
    let before = handovers
    fcitx.signal(SIGSTOP)
    try moveFocus()
    try waitUntil("the focus moved") {
      let count = handovers
      return count.stops > before.stops && (count.starts > count.stops) == toText
    }
    try sway.devices.tap(KeyCode.one)
    fcitx.signal(SIGCONT)
    try waitForFcitx(hasKeyboard: toText)
    try sway.devices.tap(KeyCode.two)
  }

  @Test func aKeyOutlivesTheMoveToAPassword() throws {
    let program = try showForm(secondField: "password")
    let field = try sway.wait(for: "Log in").frame(of: "key")
    try typeAcrossHandover(toText: false) { try sway.click(at: field.center) }
    try sway.devices.tap(KeyCode.enter)
    let key = try JSONParser.parse(program.wait().output)["fields"]?["key"]?.string ?? ""
    #expect(key.hasSuffix("2"))
    withKnownIssue(Self.lostKey) { #expect(key == "12") }
  }

  /// The same with no alert about, which shows whose fault it is.
  @Test func aKeyOutlivesTheMoveBetweenTwoTerminals() throws {
    let home = sway.user.home
    try typeAcrossHandover(toText: true) {
      try sway.start("foot", "sh", "-c", #"stty -icanon; cat > "$0""#, home["second"])
    }
    var typed = ""
    try waitUntil("the terminal had the second key") {
      typed = String(decoding: (try? home.read("second")) ?? [], as: UTF8.self)
      return typed.hasSuffix("2")
    }
    withKnownIssue(Self.lostKey) { #expect(typed == "12") }
  }
}
