import Testing
import XAlertSharing
import XAlertTestSupport

/// Two monitors side by side, and a third below the first.
struct StrutTests {
  let screen = PixelRect(x: 0, y: 0, width: 2000, height: 1600)
  let monitors = [(0, 0), (1000, 0), (0, 800)].map {
    PixelRect(x: $0, y: $1, width: 1000, height: 800)
  }
  let elsewhere = PixelRect(x: -1, y: -1, width: 1, height: 1)

  func top(_ depth: Int, from: Int, to: Int, bar: PixelRect? = nil) -> [Strut] {
    Strut.read([0, 0, depth, 0, 0, 0, 0, 0, from, to, 0, 0], of: bar ?? elsewhere, on: screen)
  }

  func topInsets(_ struts: [Strut], workArea: PixelRect? = nil) -> [Int] {
    monitors.map { Strut.freeArea(of: $0, among: struts, workArea: workArea).y - $0.y }
  }

  @Test func aBarTakesRoomOnlyOnItsOwnMonitor() {
    let workArea = PixelRect(x: 0, y: 30, width: 2000, height: 1570)
    #expect(topInsets(top(30, from: 0, to: 1000), workArea: workArea) == [30, 0, 0])
    #expect(topInsets(top(830, from: 0, to: 999)) == [0, 0, 30])
    #expect(topInsets([], workArea: workArea) == [30, 30, 0])
  }

  @Test func barsThatCountOnlyThemselvesAreKeptClearWhereTheyLie() {
    let second = PixelRect(x: 1000, y: 20, width: 1000, height: 20)
    #expect(topInsets(top(20, from: 1000, to: 1999, bar: second)) == [0, 40, 0])
  }

  @Test func theOldFormSpansItsWholeEdgeAndNonsenseLeavesRoom() {
    let struts = Strut.read([10, 20, 1 << 31, 40], of: elsewhere, on: screen)
    #expect(
      monitors.map { Strut.freeArea(of: $0, among: struts, workArea: nil) } == [
        PixelRect(x: 10, y: 0, width: 990, height: 800),
        PixelRect(x: 1000, y: 0, width: 980, height: 800),
        PixelRect(x: 10, y: 800, width: 990, height: 760),
      ])
    #expect(Strut.read([1, 2], of: elsewhere, on: screen).isEmpty)
  }
}
