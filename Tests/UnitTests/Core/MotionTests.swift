import Testing
import XAlertCore
import XAlertTestSupport

@MainActor
struct MotionTests {
  @Test(arguments: [(AlertStyle.standard, 1.1, 200), (.pop, 1.6, 250), (.card, 1, 250)])
  func aStyleFadesInFromItsScaleAndThenStopsItsTimer(
    style: AlertStyle, scale: Double, milliseconds: Int
  ) throws {
    #expect(Motion(style.opening, at: .zero).pose(at: .zero).scale == scale)
    let desktop = FakeDesktop.make(settings: AlertSettings(style: style, inputGuard: .zero))
    desktop.show(Probe("a"))
    let window = try #require(desktop.display.stack.first)
    var opacities: [Double] = []
    for _ in 0..<milliseconds / 25 {
      opacities.append(try #require(window.pose).opacity)
      desktop.clock.advance(by: .milliseconds(25))
    }
    #expect(opacities == Set(opacities).sorted() && opacities[0] < 0.2)
    #expect(window.pose == Pose())
    #expect(window.paintCount == 1, "the panel is rendered once, and that picture is animated")
    #expect(desktop.clock.isIdle)
  }

  @Test func theBackdropStaysUpBetweenConsecutiveAlertsOnly() throws {
    let desktop = FakeDesktop.make()
    desktop.show(Probe("a"))
    desktop.show(Probe("b"))
    var backdrops: [Double] = []
    for _ in 0..<2 {
      let window = try desktop.readyWindow()
      desktop.inject(.returnKey)
      desktop.clock.advance(by: .milliseconds(100))
      backdrops.append(try #require(window.pose).backdrop)
    }
    #expect(backdrops[0] == 1 && backdrops[1] < 0.5)
  }

  @Test func popDriftsWithThePointerAndHoldsStillUnderIt() throws {
    let desktop = FakeDesktop.make(settings: AlertSettings(style: .pop))
    let outcomes = desktop.show(Probe("a"))
    let window = try desktop.readyWindow()
    try desktop.send([.pointerMoved(Point(x: 5000, y: -5000))])
    #expect(window.pose?.offset == Point(x: 10, y: -10))
    // On the drifted button, but beside the place where it rests.
    let point = Point(x: 95, y: 5)
    try desktop.send([.pointerMoved(point)])
    #expect(window.pose?.offset == Point(x: 10, y: -10))
    try desktop.click(at: point)
    #expect(outcomes.responses == ["a"])
  }
}
