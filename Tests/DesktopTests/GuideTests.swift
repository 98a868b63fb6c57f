import Testing
import XAlertSwiftTesting
import XAlertTestSupport

/// The Swift example of the testing guide. `ManualTests` checks that the two are the same.
@MainActor @Suite(.chosenByTag, .pointsAtCalls)
struct GuideTests {
  init() { Project.prepare }

  /// The code under test takes its presenter as a parameter.
  @MainActor func askName(of alerts: AlertPresenter) async -> String? {
    await alerts.response(to: Prompt.input("Your name?")).response
  }

  @MainActor @Test func theNameComesBack() async throws {
    let desktop = FakeDesktop()
    async let name = askName(of: desktop.presenter)
    try await desktop.user.fill("Ada")
    try await desktop.user.press("OK")
    #expect(await name == "Ada")
  }

  @MainActor @Test func aRealClickEmptiesIt() throws {
    let desktop = try XvfbDesktop()
    var isEmptied = false
    desktop.presenter.confirm("Empty the trash?", ok: "Empty", cancel: "Cancel") {
      isEmptied = true
    }
    try desktop.check("empty-trash", tolerance: 8)
    try desktop.click("Empty")
    try waitUntil("the trash was emptied") { isEmptied }
  }
}
