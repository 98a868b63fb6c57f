import Testing
import XAlertTestSupport

/// The limit, the centred places and groups, on a screen of 1024 by 768.
@MainActor @Suite(.chosenByTag, .reportsPrograms, .tags(.anyDisplay))
struct StackTests {
  func waitForReady(_ titles: Set<String>, on desktop: XvfbDesktop) throws {
    var seen: Set<String> = []
    try waitUntil("\(titles) showed, not \(seen)") {
      seen = Set(try desktop.alerts().filter { $0.state == .ready }.map(\.title))
      return seen == titles
    }
  }

  @Test func theLimitHoldsBackOnlyOrdinaryToasts() throws {
    let desktop = try XvfbDesktop.make()
    desktop.environment["XALERT_TOAST_LIMIT"] = "2"
    for id in ["a", "b", "c"] { try desktop.notify(id) }
    try desktop.notify("fire", "--level", "critical")
    try desktop.notify("volume", "--value", "40")
    try waitForReady(["a", "b", "fire", "volume"], on: desktop)
    try desktop.xalert("dismiss", "--id", "a").wait()
    try waitForReady(["b", "c", "fire", "volume"], on: desktop)
  }

  @Test(arguments: [("top-center", 16.0), ("center", 358), ("bottom-center", 700)])
  func aToastMayBeCentred(place: String, top: Double) throws {
    let desktop = try XvfbDesktop.make()
    let asking = try desktop.xalert("notify", "Hi", "--corner", place, "--wait", "--timeout", "0")
    let frame = try desktop.waitForAlert().frame
    #expect(frame == Rect(x: 322, y: top, width: 380, height: 52))
    for x in [frame.x + 3, frame.maxX - 3] {
      try desktop.waitForColor(.white, at: Point(x: x, y: frame.center.y))
    }
    try desktop.click(at: frame.center)
    #expect(try asking.wait().status == 0)
  }

  @Test func aToastAtTheCentreMakesWayForAQuestion() throws {
    let desktop = try XvfbDesktop.make()
    try desktop.notify("fire", "--corner", "center", "--level", "critical")
    func waitForToast(at top: Double) throws {
      try waitUntil("the toast was at \(top)") {
        try desktop.waitForAlert(id: "fire").frame.y == top
      }
    }
    let middle = try desktop.waitForAlert(id: "fire").frame.y
    let confirm = try desktop.xalert("confirm", "Reboot?", "--id", "question")
    try waitForToast(at: 16)
    try desktop.waitForAlert(id: "question")
    try desktop.key("Return")
    #expect(try confirm.wait().status == 0)
    try waitForToast(at: middle)
  }

  @Test(arguments: [("{}", 512.0), (#"{"volume-corner": "top-left"}"#, 206)])
  func aVolumeBarHasAPlaceOfItsOwnUntilItIsNone(config: String, middle: Double) throws {
    let session = try PrivateBus(config: config)
    try session.send("-t", "0", "-r", "7", "-h", "int:value:40", "Volume").wait()
    #expect(try session.desktop.waitForAlert().frame.center.x == middle)
    try session.send("-t", "0", "-r", "7", "Done").wait()
    try session.waitForTitles("Done")
    #expect(try session.desktop.waitForAlert().frame.maxX == 1008)
  }

  @Test func aGroupKeepsItsPlaceAsItsFirstIsClicked() throws {
    let session = try PrivateBus()
    let first = try session.send("-t", "0", "-a", "Mail", "-A", "default=Open", "First")
    try session.waitForTitles("First")
    try session.send("-t", "0", "Other").wait()
    try session.send("-t", "0", "-a", "Mail", "Second").wait()
    try waitUntil("they shared a toast, at rest") {
      let all = try session.desktop.alerts()
      return all.map(\.text).sorted() == ["", "Second"] && all.allSatisfy { $0.state == .ready }
    }
    try session.desktop.xalert("press", "Open", "--id", "notifyd-1").wait()
    #expect(try first.wait().output == "default\n")
    try session.waitForTitles("Second", "Other")
  }

  @Test func aCriticalNotificationIsNotDimmedByAQuestion() throws {
    let session = try PrivateBus()
    let desktop = session.desktop
    let client = try session.send("-u", "critical", "-A", "y=Suspend", "Battery")
    try session.waitForTitles("Battery")
    try desktop.xalert("confirm", "Sure?", "--id", "question")
    try session.waitForTitles("Battery", "Sure?")
    let button = try #require(desktop.waitForAlert(id: "notifyd-1").controls.first)
    try desktop.click(at: button.frame.center)
    #expect(try client.wait().output == "y\n")
  }
}
