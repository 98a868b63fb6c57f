import Testing
import XAlertTestSupport

/// A password field that notes the layout each time that it is drawn.
private final class LayoutProbe: AlertContent {
  private(set) var layout: String?
  var summary: AlertSummary {
    AlertSummary(title: "Key", controls: [Control(.password, label: "Key", frame: .zero)])
  }

  func layout(in space: LayoutSpace) -> Size { Size(width: 200, height: 60) }
  func draw(on canvas: any Canvas, in context: AlertContext) { layout = context.keyboardLayout }
  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Bool> { .ignored }
}

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct KeyboardLayoutTests {
  @Test(arguments: [AlertSettings.Mode.overlay, .window])
  func theLayoutIsNamedWhileThereAreSeveral(mode: AlertSettings.Mode) throws {
    let (desktop, probe) = (try XvfbDesktop.make(), LayoutProbe())
    func expect(_ name: String?) throws {
      try waitUntil("the layout was \(name ?? "none"), not \(probe.layout ?? "none")") {
        probe.layout == name
      }
    }
    try desktop.run(["setxkbmap", "us,ru", "-option", "grp:menu_toggle"])
    desktop.presenter.settings.mode = mode
    desktop.presenter.enqueue(probe)
    try desktop.waitForAlert()
    try expect("English (US)")
    try desktop.key("ISO_Next_Group")
    try expect("Russian")
    try desktop.run(["setxkbmap", "us,de"])
    try expect("German")
    try desktop.run(["setxkbmap", "us"])
    try expect(nil)
  }

  @Test(arguments: [("d", "One"), ("ctrl+o", "Two")])
  func aButtonsKeyWorksInAnotherLayout(key: String, label: String) throws {
    let desktop = try XvfbDesktop.make()
    try desktop.run(["setxkbmap", "us,ru", "-option", "grp:menu_toggle"])
    let program = try desktop.xalert(
      "ask", "Go?", "--button=None", "--button=One", "--button=Two", "--key=d=One",
      "--key=ctrl+o=Two")
    try desktop.waitForAlert()
    try desktop.key("ISO_Next_Group", key)
    #expect(try program.wait().output == label + "\n")
  }
}
