import Testing
import XAlertTestSupport
import XAlertWindowing

struct WindowSizingTests {
  private let screen = Size(width: 1000, height: 800)

  private func high(_ height: Double) -> Size { Size(width: 400, height: height) }

  @Test func lateAnswersToOurOwnRequestsImposeNothing() {
    var sizing = WindowSizing()
    for height in [100.0, 200, 300] { sizing.follow(content: high(height), limit: screen) }
    for height in [100.0, 200, 200, 300] {
      sizing.note(reported: high(height))
      #expect(!sizing.isImposed && sizing.size == high(300))
    }
  }

  @Test func aGivenSizeHoldsUntilTheWindowIsRestored() {
    var sizing = WindowSizing()
    sizing.follow(content: high(100), limit: screen)
    sizing.note(reported: screen)
    #expect(sizing.isImposed && sizing.size == screen && !sizing.wouldFollow(content: high(200)))
    sizing.note(reported: high(100))
    #expect(!sizing.isImposed && sizing.wouldFollow(content: high(200)))
  }

  @Test func contentMustFitALimitThatItExceeds() {
    var sizing = WindowSizing()
    sizing.follow(content: high(900), limit: screen)
    sizing.note(reported: high(800))
    #expect(sizing.isImposed && sizing.size == high(800))
  }

  @Test func aManagerThatRoundsToEvenSizesImposesNothing() {
    var sizing = WindowSizing()
    for height in [100.0, 151, 201] { sizing.follow(content: high(height), limit: screen) }
    // The user then maximises it, and restores it.
    for (height, isImposed) in [(152.0, false), (202, false), (800, true), (202, false)] {
      sizing.note(reported: high(height), slack: 1)
      #expect(sizing.isImposed == isImposed && sizing.size == high(isImposed ? height : 201))
    }
  }
}
