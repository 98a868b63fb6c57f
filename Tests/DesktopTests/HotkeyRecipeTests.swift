import Testing
import XAlertSupport
import XAlertTestSupport

/// The manual's two menus, on the hotkeys that it gives them, under a real i3 or sway.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct HotkeyRecipeTests {
  let desktop: XvfbDesktop
  let scratch: Scratch
  /// Where the stand-ins for the programs that the menus run say what they got.
  private let log: String

  init() throws {
    (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    log = scratch["log"]
    let scripts = [
      "power-menu": try Project.example("docs/recipes.md", "A power menu on a hotkey"),
      "clip-menu": try Project.example("docs/recipes.md", "A clipboard picker"),
      "systemctl": "echo \"$1\" >>\(log)", "xclip": "cat >>\(log)", "wl-copy": "cat >>\(log)",
      "cliphist": """
      case $1 in
        list) printf '3\\tthird\\n2\\tsecond\\n1\\tfirst\\n' ;;
        decode) echo "entry $(cut -f1)" ;;
        delete) echo "forgot $(cut -f1)" >>\(log) ;;
      esac
      """,
    ]
    for (name, body) in scripts {
      try scratch.write("bin/" + name, "#!/bin/sh\n\(body)\n", executable: true)
    }
    desktop.environment["PATH"] = scratch["bin"] + ":" + (desktop.environment["PATH"] ?? "")
    let page = try Files.readText(Project.root + "/docs/recipes.md", limit: 1 << 20)
    let bindings = Set(
      page.split(separator: "\n").filter { $0.hasPrefix("bindsym ") }.map(String.init))
    desktop.environment["XALERT_GUARD"] = "60000"
    try desktop.isWayland ? bindInSway(bindings) : bindInI3(bindings)
  }

  private func bindInI3(_ bindings: Set<String>) throws {
    let lines = [
      "# i3 config file (v4)", "ipc-socket \(scratch["ipc"])",
      "exec --no-startup-id touch \(scratch["ready"])",
    ]
    let configuration = try scratch.write(
      "i3.conf", (lines + bindings).joined(separator: "\n") + "\n")
    try desktop.start(["i3", "-c", configuration], variables: ["XDG_RUNTIME_DIR": scratch.path])
    try waitUntil("i3 started") { Files.isRegularFile(scratch["ready"]) }
  }

  /// Sway runs as another user, so it only reports each binding, and the test's user runs its command.
  private func bindInSway(_ bindings: Set<String>) throws {
    let socket = try #require(desktop.environment["XALERT_TEST_SWAY"])
    for binding in bindings {
      #expect(
        try desktop.run(["swaymsg", "-s", socket, binding.replacing(" exec ", with: " nop ")])
          .status == 0)
    }
    let script = """
      swaymsg -s "$0" -rmt subscribe '["binding","tick"]' | while read -r event; do
        case $event in *power-menu*) power-menu & ;; *clip-menu*) clip-menu & ;; *) echo ready ;; esac
      done
      """
    let relay = try desktop.start(["sh", "-c", script, socket])
    try waitUntil("sway's events came: \(relay.errors)") { !relay.output.isEmpty }
  }

  /// Holds Super until the menu has the keyboard. The guard is so long that only a summoned panel
  /// can answer within a test.
  private func summon(by key: String) throws {
    try desktop.setKey("Super_L", down: true)
    try desktop.key(key)
    try desktop.waitUntilPanelShows()
    try desktop.setKey("Super_L", down: false)
  }

  private func expectLog(_ text: String) throws {
    func logged() -> String { String(decoding: (try? scratch.read("log")) ?? [], as: UTF8.self) }
    try waitUntil("the log was '\(text)', not '\(logged())'") { logged() == text }
  }

  @Test func thePowerMenusHotkeyOpensAndClosesIt() throws {
    try summon(by: "Escape")
    try desktop.key("Super_L+Escape")
    try waitUntil("it closed") { try desktop.alerts().isEmpty }
    try summon(by: "Escape")
    try desktop.key("Caps_Lock", "r")
    try expectLog("reboot\n")
  }

  @Test(arguments: [("Return", "entry 2\n"), ("shift+Delete", "forgot 2\n")])
  func theClipboardPickerCopiesAndForgets(key: String, result: String) throws {
    try summon(by: "c")
    try desktop.type("se")
    try desktop.key(key)
    try expectLog(result)
  }
}
