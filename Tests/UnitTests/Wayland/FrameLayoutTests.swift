import Testing
import XAlertCore
import XAlertWayland

struct FrameLayoutTests {
  let content = Size(width: 400, height: 200)

  @Test(
    arguments: [
      (200, 100, nil), (3, 0, nil), (1, 100, .border(.left)), (200, -1, .bar), (380, -20, .close),
      (200, -48, .border(.top)),
      (-5, 100, .border(.left)), (405, 100, .border(.right)), (200, 205, .border(.bottom)),
      (390, 205, .border([.bottom, .right])), (-5, -40, .border([.top, .left])), (430, 100, nil),
    ] as [(Double, Double, FrameLayout.Part?)])
  func eachPlaceHasItsPart(x: Double, y: Double, part: FrameLayout.Part?) {
    let layout = FrameLayout(content: content, zoom: 1, isFloating: true)
    #expect(layout.part(at: Point(x: x, y: y)) == part)
  }

  @Test func aMaximisedWindowHasNoShadowAndNoBorder() {
    let layout = FrameLayout(content: content, zoom: 1.5, isFloating: false)
    #expect(layout.window == Rect(x: 0, y: -66, width: 400, height: 266))
    #expect(layout.surface == layout.window && layout.inputArea == layout.window)
    #expect(layout.part(at: Point(x: -2, y: 100)) == nil)
  }
}
