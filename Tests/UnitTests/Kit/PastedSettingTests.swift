import Testing
import XAlertCairo
import XAlertSupport
import XAlertTestSupport

@MainActor
struct PastedSettingTests {
  @Test func valuesFromAWebPageMeanWhatTheyShow() throws {
    let user = UserSettings([
      "XALERT_THEME": "“dark”", "XALERT_CORNER": "top\u{2011}left\u{200B}", "XALERT_SCALE": "１.５",
      "XALERT_BACKDROP": "\u{FEFF}#00000033;", "XALERT_MONITOR": "HDMI–1\u{A0}",
      "XALERT_FONT": "‘Inter\u{A0}11’", "XDG_CONFIG_DIRS": "/nonexistent",
    ])
    var meant = AlertSettings(
      theme: .dark, backdrop: Color(hex: 0, alpha: 0.2), font: "Inter 11", scale: 1.5,
      monitor: "HDMI-1")
    meant.corner = .topLeft
    #expect(user.mistakes.isEmpty && user.settings == meant)
    #expect(try ValueText.level("\u{2212}5") == AlertLevel(-5))
  }

  @Test(arguments: [
    "Fira\u{A0}Sans\u{202F}10.5", "Fira Sans\u{2011}10.5", "“Fira Sans” 10.5", "Fira Sans 10,5",
    "Fira Sans 10.5pt", "Fira Sans 14 px", "14px 'Fira Sans';", " Fira  Sans 10.5\u{200E}\n",
  ])
  func aFontHoweverItIsWritten(name: String) {
    #expect(FontName(name).family == "Fira Sans" && FontName(name).size == 14)
  }
}
