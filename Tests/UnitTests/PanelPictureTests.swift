import TestSupport
import Testing

@MainActor
struct PanelPictureTests {
  static let delete = Alert(
    "Delete 3 files?",
    message: "They will be removed from this computer right away. You can’t undo this.",
    icon: .warning, buttons: [.cancel(), AlertButton("Delete", role: .destructive)])

  @Test(arguments: ["light", "dark"]) func confirm(theme: String) throws {
    let desktop = FakeDesktop.make(settings: AlertSettings(theme: theme == "dark" ? .dark : .light))
    desktop.show(Self.delete)
    try desktop.picture().assertMatches("confirm-\(theme)", tolerance: 8)
  }
}
