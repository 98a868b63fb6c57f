import Testing
import XAlertAccess
import XAlertBus
import XAlertTestSupport

@MainActor
struct AppearanceTests {
  private final class Source: AppearanceSource {
    var known = Appearance()

    func prepare() {}
    func follow() {}
    func appearance(beside desktop: Theme?) -> Appearance { known }
  }

  private let desktop = FakeDesktop.make()
  private let source = Source()

  init() { desktop.presenter.appearance = source }

  private func theme(after change: (inout Appearance) -> Void, isLive: Bool) throws -> Theme? {
    change(&source.known)
    desktop.presenter.appearanceDidChange(isLive: isLive)
    return try desktop.readyWindow().drawing?.theme
  }

  private func read(_ key: String, _ value: BusValue) -> Appearance {
    let values = BusValue.list([.list([.text(key), value])])
    return AppearancePortal.read([.list([.list([.text("org.freedesktop.appearance"), values])])])
  }

  @Test func anAnswerAsThePanelArrivesIsTaken() throws {
    desktop.presenter.enqueue(Alert("Hi"))
    desktop.clock.advance(by: .milliseconds(10))
    #expect(try theme(after: { $0.isDark = true }, isLive: false) == .dark)
  }

  @Test func aLateAnswerWaitsForTheNextAlertUnlessItIsContrast() throws {
    desktop.show(Alert("Hi"))
    desktop.settle()
    #expect(try theme(after: { $0.isDark = true }, isLive: false) == .light)
    #expect(try theme(after: { $0.isHighContrast = true }, isLive: false) == .contrast)
    source.known.isHighContrast = false
    try desktop.press("OK")
    desktop.show(Alert("Next"))
    #expect(try desktop.readyWindow().drawing?.theme == .dark)
  }

  @Test func theUsersChangeShowsAtOnce() throws {
    desktop.show(Alert("Hi"))
    desktop.settle()
    #expect(try theme(after: { $0.isDark = true }, isLive: true) == .dark)
    #expect(try theme(after: { $0.isDark = nil }, isLive: true) == .light)
  }

  @Test(arguments: [true, nil]) func theUsersOwnSettingsWin(isAnimated: Bool?) throws {
    (source.known.isDark, source.known.accent, source.known.reducesMotion) = (true, .black, true)
    let settings = AlertSettings(theme: .light, isAnimated: isAnimated)
    desktop.show(Alert("Hi"), options: AlertOptions(settings: settings))
    #expect(try theme(after: { $0.isHighContrast = true }, isLive: true) == .light)
    #expect(try desktop.readyWindow().request.options.settings.isAnimated == isAnimated ?? false)
  }

  @Test func aPreferenceBeatsTheThemesNameButNotItsContrast() {
    var appearance = Appearance()
    #expect(appearance.theme(over: .dark) == .dark)
    appearance.isDark = false
    #expect(appearance.theme(over: .dark) == .light)
    appearance.accent = Color(hex: 0x9141AC)
    #expect(appearance.theme(over: .light).accent == appearance.accent)
    #expect(appearance.theme(over: .contrast) == .contrast)
  }

  @Test(arguments: [Theme.light, .dark]) func everyAccentReads(base: Theme) {
    let parts = stride(from: 0.0, through: 1, by: 0.2)
    for red in parts {
      for green in parts {
        for blue in parts {
          var appearance = Appearance()
          appearance.accent = Color(red: red, green: green, blue: blue)
          let theme = appearance.theme(over: base)
          #expect(theme.onAccent.contrast(with: theme.accent) >= 4.5)
          #expect(theme.accent.contrast(with: theme.panel) >= 3)
          #expect(theme.link.contrast(with: theme.panel) >= 4.5)
        }
      }
    }
  }

  @Test func contrastIsTheGuidelinesOwn() {
    for (grey, ratio) in [(0x000000, 21), (0x1A1A1A, 17.404), (0x767676, 4.542)] {
      #expect(abs(Color(hex: UInt32(grey)).contrast(with: .white) - ratio) < 0.001)
    }
  }

  @Test func valuesOutOfRangeCountAsUnset() {
    #expect(read("color-scheme", .number(1)).isDark == true)
    #expect(read("color-scheme", .number(2)).isDark == false)
    #expect(read("contrast", .number(1)).isHighContrast)
    #expect(read("reduced-motion", .number(1)).reducesMotion)
    for key in ["color-scheme", "contrast", "reduced-motion", "accent-color"] {
      for value in [BusValue.number(0), .number(3), .text("dark"), .other] {
        #expect(read(key, value) == Appearance())
      }
    }
    #expect(read("accent-color", .list([1, 1, 1].map(BusValue.number))).accent == .white)
    for parts in [[-1, -1, -1], [0, 2, 0], [0, .nan, 0], [0, 0], [0, 0, 0, 1]] as [[Double]] {
      #expect(read("accent-color", .list(parts.map(BusValue.number))).accent == nil)
    }
  }
}
