import AlertSupport
import AlertWayland
import AlertWindowing
import TestSupport
import Testing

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
}
