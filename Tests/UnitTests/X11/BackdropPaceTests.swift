import Testing
import XAlertX11

struct BackdropPaceTests {
  @Test func aFastServerDrawsEveryStepWhole() {
    var pace = BackdropPace()
    pace.note(cost: .milliseconds(5))
    #expect(pace.work(towards: 0.4, from: 0.2) == .whole(0.4))
    #expect(pace.work(towards: 1, from: 1) == .nothing)
  }

  /// Whatever frame the motion ends at, every band then has the last strength, and none ever steps back.
  @Test(arguments: 2...20, [0.0, 1.0]) func aSlowOneShowsOnlyFinishedSteps(frames: Int, end: Double)
  {
    var pace = BackdropPace()
    _ = pace.work(towards: 1 - end, from: nil)
    pace.note(cost: .milliseconds(26))
    var (shown, bands) = (1 - end, [Double](repeating: 1 - end, count: 3))
    for frame in 1...frames {
      let (left, before) = (1 - Double(frame) / Double(frames), shown)
      switch pace.work(towards: end + (1 - 2 * end) * left * left, from: shown) {
      case .nothing: break
      case .band(let index, let count, let dim): bands[count == 3 ? index : -1] = dim
      case .whole(let dim):
        #expect(frame == frames)
        (shown, bands) = (dim, [dim, dim, dim])
      case .reveal(let dim):
        #expect(bands == [dim, dim, dim])
        shown = dim
      }
      #expect(abs(end - shown) <= abs(end - before))
    }
    #expect(shown == end && bands == [end, end, end])
  }
}
