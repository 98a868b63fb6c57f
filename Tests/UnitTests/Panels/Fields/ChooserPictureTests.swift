import Testing
import XAlertTestSupport

@MainActor
struct ChooserPictureTests {
  nonisolated static let themes = ["light", "dark"]
  let day = AlertDate("2024-02-29")

  private func check(_ name: String, _ theme: String, _ show: (FakeDesktop) throws -> Void) throws {
    let desktop = FakeDesktop.make(settings: AlertSettings(theme: theme == "dark" ? .dark : .light))
    try show(desktop)
    desktop.clock.advance(by: .seconds(1))
    try desktop.picture().assertMatches("\(name)-\(theme)", tolerance: 8)
  }

  @Test(arguments: themes) func date(theme: String) throws {
    try check("date", theme) {
      $0.show(Prompt.date("When does it start?", value: day, min: AlertDate("2024-02-07")))
    }
  }

  @Test(arguments: themes) func color(theme: String) throws {
    try check("color", theme) {
      $0.show(Prompt.color("Highlight", value: Color(hex: 0x1FA37C, alpha: 0.6), hasAlpha: true))
    }
  }

  @Test(arguments: themes) func popup(theme: String) throws {
    try check("color-popup", theme) {
      $0.showForm(
        .date("day", label: "Day", value: day),
        .color("ink", label: "Colour", value: Color(hex: 0xDB2777)))
      try $0.fill("30 Feb 2024")
      for key: KeyPress.Key in [.tab, .space, .tab, .tab] { try $0.key(key) }
    }
  }

  @Test func rightToLeft() throws {
    try check("date-popup-mirrored", "light") {
      $0.showForm(.date("day", label: "תאריך", value: day)) { $0.title = "אירוע חדש" }
      try $0.key(.space)
    }
  }
}
