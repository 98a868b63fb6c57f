import Glibc
import Testing
import XAlertTestSupport

/// A desktop on which a real input method types pinyin.
@MainActor
private struct PinyinDesktop {
  let session: AccessibleDesktop
  let desktop: XvfbDesktop
  /// The program that composes.
  let server: RunningProgram

  init(_ name: String) throws {
    session = try AccessibleDesktop()
    let (desktop, home) = (session.desktop, session.home)
    self.desktop = desktop
    desktop.environment = desktop.environment.filter {
      !$0.key.hasPrefix("XDG_") && !$0.key.hasPrefix("IBUS_") && !$0.key.hasPrefix("FCITX_")
    }
    desktop.environment.merge([
      "HOME": home.path, "XDG_RUNTIME_DIR": home.path, "GSETTINGS_BACKEND": "keyfile",
      "NO_AT_BRIDGE": "1", "GIO_USE_VFS": "local",
    ]) { $1 }
    if name == "ibus" {
      try home.write(
        ".config/glib-2.0/settings/keyfile",
        "[desktop/ibus/general]\npreload-engines=['libpinyin']\n")
      server = try desktop.start([
        "ibus-daemon", "--config", "/usr/libexec/ibus-memconf", "--emoji-extension", "disable",
        "--address", "unix:path=" + home["ibus"],
      ])
      try waitUntil("ibus had its engine") {
        try desktop.run(["ibus", "engine"]).output.contains("libpinyin")
      }
      try desktop.start(["/usr/libexec/ibus-portal"])
    } else {
      try Fcitx.configure(in: home)
      server = try desktop.start([
        "fcitx5", "--disable", "notifications,notificationitem,cloudpinyin,wayland,waylandim",
      ])
    }
    try desktop.run(["gdbus", "wait", "--session", "--timeout=25", "org.freedesktop.portal.IBus"])
    desktop.environment["NO_AT_BRIDGE"] = nil
  }

  func openPrompt(mode: String = "overlay") throws -> RunningProgram {
    let program = try desktop.xalert("input", "Name", "--mode=" + mode)
    try waitForEngine()
    return program
  }

  /// Returns once the engine has loaded its dictionary, and composes in time in the first field.
  func waitForEngine() throws {
    try desktop.waitForAlert()
    try waitUntil("the engine composed") {
      try desktop.type("ni 0")
      try waitUntil("the keys arrived, not '\((try? text()) ?? "")'", timeout: .seconds(8)) {
        try text().hasSuffix("0")
      }
      let (typed, isComposed) = (try text(), try text() == "你0")
      for _ in typed { try desktop.key("BackSpace") }
      try desktop.waitForText("")
      return isComposed
    }
  }

  func text() throws -> String {
    try desktop.alerts().first?.controls.first { $0.role == .text }?.value ?? ""
  }

  /// Composes `nihao`, and waits for its candidates.
  func compose() throws {
    let field = try desktop.waitForAlert().control("text").frame
    let before = try desktop.screenshot()
    try desktop.type("nihao")
    let below = Rect(x: field.x, y: field.maxY + 4, width: field.width, height: 16)
    try waitUntil("the candidates showed beneath the field") {
      let screen = try desktop.screenshot()
      return stride(from: below.x, to: below.maxX, by: 2).contains { x in
        let point = Point(x: x, y: below.center.y)
        return screen.color(at: point) != before.color(at: point)
      }
    }
  }

  func typesChineseAndKeepsReturnAndEscape(mode: String) throws {
    let program = try openPrompt(mode: mode)
    try compose()
    try desktop.key("space")
    try desktop.waitForText("你好")
    try desktop.key("s", "Escape", "a", "Return")
    try desktop.waitForText("你好a")
    try desktop.key("Return")
    let result = try program.wait()
    #expect(result.output == "你好a\n" && result.errors.isEmpty)
  }

  func aPasswordAndAClickLoseNothing() throws {
    let form = """
      {"title": "Log in", "fields": [{"id": "user", "type": "text"}, {"id": "key", "type": "password"},
      {"id": "note", "type": "lines"}]}
      """
    let prompt = try openPrompt()
    try desktop.key("Escape")
    try prompt.wait()
    let program = try desktop.xalert("show", session.home.write("form.json", form))
    let alert = try desktop.waitForAlert()
    try desktop.type("nihao \twomen")
    try desktop.click(at: alert.control("note").frame.center)
    try desktop.type("zhongwen ni")
    try desktop.click(at: alert.control("user").frame.center)
    try desktop.click("OK")
    let output = try program.wait().output
    #expect(output.contains(#""你好""#) && output.contains(#""women""#))
    // One of them shows the letters as it composes, and the other its best guess.
    #expect(output.contains(#""中文ni""#) || output.contains(#""中文你""#), "\(output)")
  }

  /// The reader has each key first, and the input method gets those that it leaves.
  func aPickerIsWorkedWithOrcaListening() throws {
    try session.startServices()
    try session.startOrca()
    for name in ["a.txt", "你好 1.txt", "你好 2.txt"] { try session.home.write("files/" + name, "") }
    let picker = try desktop.xalert("file", "--start", session.home["files"])
    try session.hear("Name entry", "files, Items: 3")
    try waitForEngine()
    try desktop.type("nihao")
    try desktop.key("KP_Enter")
    try session.hear("Name entry")
    try desktop.key("space")
    try session.hear("你好 1.txt")
    session.orca?.signal(SIGSTOP)
    try desktop.key("s", "Escape", "Down", "Return")
    let result = try picker.wait()
    #expect(result.output == session.home["files/你好 2.txt"] + "\n" && result.errors.isEmpty)
  }

  func freezingAndDyingLoseNoKey() throws {
    let program = try openPrompt()
    server.signal(SIGSTOP)
    try desktop.type("ab")
    try desktop.waitForText("ab")
    server.signal(SIGCONT)
    try waitUntil("the engine was back") {
      let before = try text()
      try desktop.type(",0")
      try waitUntil("the keys arrived") { try text().count == before.count + 2 }
      let isBack = try text().hasSuffix("，0")
      try desktop.key("BackSpace", "BackSpace")
      try desktop.waitForText("ab")
      return isBack
    }
    kill(-server.id, SIGKILL)
    try desktop.type("cd\n")
    let result = try program.wait()
    #expect(result.output == "abcd\n" && result.errors.isEmpty)
  }
}

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithIBus {
  private let pinyin: PinyinDesktop

  init() throws { pinyin = try PinyinDesktop("ibus") }

  @Test(arguments: ["overlay", "window"])
  func typesChineseAndKeepsReturnAndEscape(mode: String) throws {
    try pinyin.typesChineseAndKeepsReturnAndEscape(mode: mode)
  }

  @Test func aPasswordAndAClickLoseNothing() throws { try pinyin.aPasswordAndAClickLoseNothing() }
  @Test func aPickerIsWorkedWithOrcaListening() throws {
    try pinyin.aPickerIsWorkedWithOrcaListening()
  }
  @Test func freezingAndDyingLoseNoKey() throws { try pinyin.freezingAndDyingLoseNoKey() }
}

@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.peers))
struct CompatibilityWithFcitx {
  private let pinyin: PinyinDesktop

  init() throws { pinyin = try PinyinDesktop("fcitx5") }

  @Test(arguments: ["overlay", "window"])
  func typesChineseAndKeepsReturnAndEscape(mode: String) throws {
    try pinyin.typesChineseAndKeepsReturnAndEscape(mode: mode)
  }

  @Test func aPasswordAndAClickLoseNothing() throws { try pinyin.aPasswordAndAClickLoseNothing() }
  @Test func aPickerIsWorkedWithOrcaListening() throws {
    try pinyin.aPickerIsWorkedWithOrcaListening()
  }
  @Test func freezingAndDyingLoseNoKey() throws { try pinyin.freezingAndDyingLoseNoKey() }
}
