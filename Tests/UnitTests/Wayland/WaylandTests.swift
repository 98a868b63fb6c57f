import Testing
import XAlertSupport
import XAlertTestSupport
import XAlertWayland
import XAlertWindowing

struct WaylandTests {
  let spot = Point(x: 10, y: 100)

  @Test func aTapIsAClickThatLeavesNoHover() {
    var fingers = Fingers()
    #expect(
      fingers.down(3, at: spot, time: .zero) == [
        .pointerMoved(spot), .pointerDown(PointerPress(at: spot)),
      ])
    #expect(fingers.up(3) == [.pointerUp(spot), .pointerCancelled])
    let second = fingers.down(4, at: spot, time: .milliseconds(200))
    #expect(second.last == .pointerDown(PointerPress(at: spot, clickCount: 2)))
  }

  @Test func twoFingersScrollAndPressNothing() {
    var fingers = Fingers()
    _ = fingers.down(0, at: spot, time: .zero)
    #expect(fingers.down(1, at: .zero, time: .zero) == [.pointerCancelled])
    let higher = spot.offsetBy(y: -50)
    #expect(fingers.move(0, to: higher) == [.scroll(at: higher, steps: 2)])
    #expect(fingers.up(0) == [])
    #expect(fingers.down(2, at: spot, time: .seconds(1)) == [])
    #expect(fingers.up(1) + fingers.up(2) == [])
  }

  @Test func aCancelledTouchIsNoClick() {
    var fingers = Fingers()
    _ = fingers.down(0, at: spot, time: .zero)
    #expect(fingers.cancel() + fingers.up(0) == [.pointerCancelled])
  }

  @Test func theUsersGTKSettingsLieOverTheSystems() throws {
    let scratch = try Scratch()
    try scratch.write(
      "system/gtk-3.0/settings.ini",
      "[Settings]\ngtk-icon-theme-name=Papirus\ngtk-enable-animations=1\n")
    try scratch.write(
      "user/gtk-3.0/settings.ini",
      "[Settings]\ngtk-application-prefer-dark-theme = true\ngtk-enable-animations=false\n")
    let environment: Environment = [
      "XDG_CONFIG_HOME": scratch["user"], "XDG_CONFIG_DIRS": scratch["system"],
    ]
    let look = DesktopLook(preferences: Preferences(environment: environment))
    #expect(look.theme == .dark && !look.isAnimated && look.rendering.iconTheme == "Papirus")
  }

  @Test(arguments: [
    ("Roboto Condensed,12,-1,5,400,0", "Roboto Condensed", 16.0), ("Inter,-1,15,5", "Inter", 15),
    ("Inter,10.5", "Inter", 14), (nil, "Noto Sans", 40.0 / 3),
  ])
  func plasmasFilesGiveItsLookOnPlasmaAlone(font: String?, family: String, size: Double) throws {
    let scratch = try Scratch()
    try scratch.write("user/gtk-3.0/settings.ini", "[Settings]\ngtk-font-name=Stale 9\n")
    try scratch.write("system/kdeglobals", "[Icons]\nTheme=breeze-dark\n")
    try scratch.write(
      "user/kdeglobals",
      """
      [Colors:Header][Inactive]
      BackgroundNormal=239,240,241
      [Colors:Window]
      BackgroundNormal=32,35,38
      [KDE]
      AnimationDurationFactor=0
      [General]
      \(font.map { "font=" + $0 } ?? "")
      """)
    func look(on desktop: String) -> DesktopLook {
      DesktopLook(
        preferences: Preferences(environment: [
          "XDG_CONFIG_HOME": scratch["user"], "XDG_CONFIG_DIRS": scratch["system"],
          "XDG_CURRENT_DESKTOP": desktop,
        ]))
    }
    let plasma = look(on: "KDE")
    #expect(plasma.rendering.font.family == family)
    #expect(abs((plasma.rendering.font.size ?? 0) - size) < 0.01)
    #expect(plasma.theme == .dark && !plasma.isAnimated)
    #expect(plasma.rendering.iconTheme == "breeze-dark")
    #expect(look(on: "sway").rendering.font.family == "Stale" && look(on: "sway").theme == .light)
  }
}
