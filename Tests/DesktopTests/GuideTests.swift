import Testing
import XAlertTestSupport

/// The Swift example of the testing guide. `ManualTests` checks that the two are the same.
@MainActor @Suite(.chosenByTag)
struct GuideTests {
  init() { Project.prepare }

  /// The code under test takes its presenter as a parameter.
  @MainActor func emptyTrash(
    asking alerts: AlertPresenter, then empty: @escaping @MainActor () -> Void
  ) {
    alerts.confirm("Empty the trash?", ok: "Empty", cancel: "Cancel", onOK: empty)
  }

  @MainActor @Test func cancelKeepsTheTrash() throws {
    let desktop = FakeDesktop()
    var isEmptied = false
    emptyTrash(asking: desktop.presenter) { isEmptied = true }
    try desktop.press("Cancel")
    #expect(desktop.display.history.map(\.title) == ["Empty the trash?"])
    #expect(!isEmptied)
  }

  @MainActor @Test func aRealClickEmptiesIt() throws {
    let desktop = try XvfbDesktop()
    var isEmptied = false
    emptyTrash(asking: desktop.presenter) { isEmptied = true }
    try desktop.panelPicture().assertMatches("empty-trash", tolerance: 8)
    try desktop.click("Empty")
    try waitUntil("the trash was emptied") { isEmptied }
  }
}
