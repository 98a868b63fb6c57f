import Testing
import XAlertTestSupport

@MainActor
struct PanelPictureTests {
  static let delete = Alert(
    "Delete 3 files?",
    message: "They will be removed from this computer right away. You can’t undo this.",
    icon: .warning, buttons: [.cancel(), AlertButton("Delete", role: .destructive)])
  static let save = Alert(
    "Save changes to “notes.md”?", message: "Unsaved edits will be lost.", icon: .warning,
    buttons: [AlertButton("Save"), AlertButton("Discard"), .cancel()])

  func check(
    _ alert: Alert, _ name: String, options: AlertOptions = AlertOptions(),
    on desktop: FakeDesktop = .make()
  ) throws {
    desktop.show(alert, options: options)
    try desktop.picture().assertMatches(name, tolerance: 8)
  }

  @Test(arguments: ["light", "dark"]) func themes(theme: String) throws {
    let options = AlertOptions(settings: AlertSettings(theme: theme == "dark" ? .dark : .light))
    try check(Self.delete, "confirm-\(theme)", options: options)
    try check(Self.save, "ask-\(theme)", options: options)
  }

  @Test(arguments: ["info", "question", "error", "success", "lock"]) func icons(name: String) throws
  {
    try check(
      Alert(name, icon: AlertIcon(name), buttons: []), "icon-\(name)",
      options: AlertOptions(settings: AlertSettings(width: 160)))
  }

  @Test func styles() throws {
    let alert = Alert(
      "All done", message: "Your photos are backed up.", icon: .success,
      buttons: [.cancel("Not now"), .ok("Show them")])
    try check(alert, "style-card", options: AlertOptions(settings: AlertSettings(style: .card)))
    try check(alert, "style-pop", options: AlertOptions(settings: AlertSettings(style: .pop)))
  }

  @Test func arabicJapaneseAndEmoji() throws {
    try check(
      Alert(
        "هل تريد حذف الملفات؟", message: "ファイルを削除します 🎉 👩‍👩‍👧", buttons: [.cancel("إلغاء"), .ok("حذف")]),
      "scripts")
  }

  @Test func arabicLabelsLineUpWithTheirControlsInTheContrastTheme() throws {
    var form = Alert("مستخدم جديد", buttons: [.cancel("إلغاء"), .ok("إنشاء")])
    form.fields = [
      .text("name", label: "الاسم"), .number("cores", label: "الأنوية", value: 2),
      .checkbox("admin", label: "مدير النظام"),
    ]
    let settings = AlertSettings(theme: .contrast, width: 560)
    try check(form, "arabic-contrast", options: AlertOptions(settings: settings))
  }

  @Test func countdown() throws {
    var alert = Alert("Restart to finish updating?", buttons: [.cancel("Later"), .ok("Restart")])
    alert.timeoutButton = "Restart"
    let desktop = FakeDesktop.make()
    desktop.show(alert, options: AlertOptions(timeout: .seconds(30)))
    desktop.clock.advance(by: .seconds(6))
    try desktop.picture().assertMatches("countdown", tolerance: 8)
  }

  @Test func thirtyTwoButtonsOnASmallScreen() throws {
    let alert = Alert(
      "Pick a day", message: "Any day will do.", icon: .question,
      buttons: (1...32).map { AlertButton("Day \($0)") })
    try check(alert, "many-buttons", on: .make(size: Size(width: 640, height: 480)))
  }

  @Test func longTextScrollsToItsEndAndBack() throws {
    let desktop = FakeDesktop.make(size: Size(width: 640, height: 480))
    desktop.show(
      Alert("Log", message: (1...5000).map { "Step \($0) went well." }.joined(separator: "\n")))
    let start = try desktop.picture()
    try desktop.key(.end)
    try desktop.picture().assertMatches("scrolled", tolerance: 8)
    try desktop.key(.home)
    try desktop.send([.scroll(at: Point(x: 100, y: 100), steps: 40)])
    #expect(try desktop.picture() != start)
    try desktop.send([.scroll(at: Point(x: 100, y: 100), steps: -40)])
    #expect(try desktop.picture() == start)
  }

  @Test func hoverAndPressEachDarkenAButton() throws {
    let desktop = FakeDesktop.make()
    desktop.show(Self.save)
    let point = try #require(desktop.top?.controls[1].frame.center.offsetBy(x: 120))
    var shades = [try desktop.picture().color(at: point).red]
    for event in [
      AlertEvent.pointerMoved(point), .pointerDown(PointerPress(at: point)), .pointerCancelled,
    ] {
      try desktop.send([event])
      shades.append(try desktop.picture().color(at: point).red)
    }
    #expect(shades[0] > shades[1] && shades[1] > shades[2] && shades[3] == shades[0])
  }

  @Test(arguments: [1.25, 1.5, 1.75]) func edgesStaySharpAtFractionalScales(scale: Double) throws {
    let desktop = FakeDesktop.make(settings: AlertSettings(scale: scale))
    desktop.show(Self.save)
    let picture = try desktop.picture()
    let button = try #require(desktop.presenter.listings.first?.summary.controls.first?.frame)
    let x = button.x + 40
    let rows = [button.y - 1, button.y, button.maxY - 1, button.maxY].map {
      picture.color(at: Point(x: x, y: $0))
    }
    #expect(rows == [.white, Theme.light.accent, Theme.light.accent, .white])
  }
}
