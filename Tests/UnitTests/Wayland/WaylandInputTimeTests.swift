import Testing
import XAlertCore
import XAlertWindowing

@testable import XAlertWayland

@MainActor
struct WaylandInputTimeTests {
  @Test(arguments: [5000, (1 << 32) + 5000, (1 << 32) - 1])
  func twoClicksInOneMillisecondAreADoubleClick(uptime: Int) {
    var clicks = ClickCounter()
    let counts = [2900, 3100].map { delay in
      let now = Duration.milliseconds(uptime) + .microseconds(delay)
      let moment = Connection.moment(of: UInt32(truncatingIfNeeded: uptime), readAt: now)
      #expect(moment == .milliseconds(uptime + 1))
      return clicks.count(.primary, at: .zero, time: moment)
    }
    #expect(counts == [1, 2])
  }

  @Test func noInputIsLaterThanItsReading() {
    let now = Duration.microseconds(5_000_300)
    #expect(Connection.moment(of: 5000, readAt: now) == now)
  }
}
