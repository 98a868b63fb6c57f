import Glibc
import Testing
import XAlertCommand
import XAlertPanels
import XAlertSupport
import XAlertTestSupport

@MainActor
struct FillingListTests {
  let desktop = FakeDesktop.make()

  @discardableResult
  private func show(
    _ feed: ListFeed, _ items: [String] = [], on other: FakeDesktop? = nil,
    change: (inout AlertList) -> Void = { _ in }
  ) throws -> Outcomes<AlertAnswer> {
    var (alert, list) = (
      Alert("Pick", buttons: [.cancel(), .ok()]), AlertList(items, hasFilter: true)
    )
    list.feed = feed
    change(&list)
    alert.fields = [.list("items", list, isRequired: true)]
    return (other ?? desktop).show(try Panel(alert))
  }

  private func send(_ items: [String], to feed: ListFeed) {
    feed.append(items)
    desktop.clock.advance(by: .milliseconds(100))
  }

  @Test func theRowUnderTheCursorIsPartOfTheQuestionButStartsNoGuard() throws {
    let feed = ListFeed(isComplete: false)
    let outcomes = try show(feed, ["a-x-b"]) { $0.isFuzzy = true }
    try desktop.type("ab")
    let terms = desktop.top?.terms
    send(["zzz"], to: feed)
    #expect(desktop.top?.terms == terms)
    try desktop.readyWindow().send(.input(.key(KeyPress(.backspace))))
    send(["a"], to: feed)
    try desktop.readyWindow().send(.input(.key(KeyPress(.up))))
    desktop.clock.advance(by: .milliseconds(20))
    #expect(desktop.top?.terms != terms)
    #expect(desktop.presenter.listings.first?.notice.state == .ready && outcomes.all.isEmpty)
  }

  @Test func aReaderHearsTheEndAndNoStaleCount() throws {
    let (reader, feed) = (Listener(), ListFeed(isComplete: false))
    try show(feed, ["a", "b"], on: reader.desktop)
    _ = reader.takeSentences()
    send(["c"], to: feed)
    #expect(reader.takeSentences(after: 1).isEmpty)
    feed.end(as: .complete)
    #expect(reader.takeSentences(after: 10) == ["Items: 3"])
  }

  @Test func thePanelKeepsItsSize() throws {
    let feed = ListFeed(isComplete: false)
    try show(feed)
    let before = try desktop.panelControl("OK")
    send((0..<5000).map { String(repeating: "wide ", count: 30) + "\($0)" }, to: feed)
    #expect(try desktop.panelControl("items-status").label == "Reading… 5000")
    feed.end(as: .complete)
    desktop.clock.advance(by: .seconds(1))
    let after = try desktop.panelControl("OK")
    #expect(after.frame == before.frame && after.isEnabled && !before.isEnabled)
    #expect(try desktop.panelControl("items").children.last?.label.hasSuffix(" 4999") == true)
  }

  @Test(arguments: [false, true], [false, true])
  func whatWasTypedTakesTheCursorWhenItArrives(isFuzzy: Bool, allowsNew: Bool) throws {
    let feed = ListFeed(isComplete: false)
    try show(feed) { ($0.isFuzzy, $0.allowsNew) = (isFuzzy, allowsNew) }
    try desktop.type("año")
    for (arriving, chosen) in [(["años", "ano"], "ano"), (["año"], "año"), (["AÑO"], "año")] {
      send(arriving, to: feed)
      #expect(try desktop.panelControl("items").value == chosen)
    }
    #expect(try desktop.panelControl("items").children.count == 4)
  }

  @Test(arguments: [false, true]) func betterRowsLeaveTheUsersChoiceAlone(isFuzzy: Bool) throws {
    let feed = ListFeed(isComplete: false)
    let outcomes = try show(feed, ["a crab"]) { $0.isFuzzy = isFuzzy }
    try desktop.type("ab")
    try desktop.key(.down)
    send(["abc", "no", "ab"], to: feed)
    let rows = try desktop.panelControl("items").children.map(\.label)
    #expect(rows == (isFuzzy ? ["ab", "abc", "a crab"] : ["a crab", "abc", "ab"]))
    try desktop.key(.return)
    #expect(outcomes.responses.first?.fields["items"]?.selection?.items == ["a crab"])
  }

  @Test(arguments: [false, true]) func aLateSelectionYieldsToTheUser(moves: Bool) throws {
    let feed = ListFeed(isComplete: false, awaitsSelection: true)
    try show(feed, ["a", "b"])
    #expect(try !desktop.panelControl("OK").isEnabled)
    if moves { try desktop.key(.down) }
    feed.select([2], awaitsMore: false)
    send(["c"], to: feed)
    #expect(try desktop.panelControl("items").value == (moves ? "a" : "c"))
  }

  @Test(arguments: ["light", "dark"]) func picture(theme: String) throws {
    let desktop = FakeDesktop.make(settings: AlertSettings(theme: theme == "dark" ? .dark : .light))
    try show(ListFeed(isComplete: false), (1...20).map { "/var/log/syslog.\($0)" }, on: desktop)
    try desktop.picture().assertMatches("filling-\(theme)", tolerance: 8)
  }

  @Test(arguments: [1, 2, 3, 100])
  func theLinesDoNotDependOnHowTheBytesAreCut(size: Int) throws {
    let text = "\u{FEFF}a😀\r\n\r\nb\rc\nd"
    let forms: [[UInt8]] = [
      Array(text.utf8), text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] },
      text.unicodeScalars.flatMap { withUnsafeBytes(of: $0.value.bigEndian, Array.init) },
    ]
    for bytes in forms {
      var (splitter, lines) = (LineSplitter(), [String]())
      for start in stride(from: 0, to: bytes.count, by: size) {
        try splitter.cut(bytes[start...].prefix(size)) {
          if $1 != .lineFeedAfterReturn { lines.append($0.text) }
        }
      }
      #expect(lines == ["a😀", "", "b", "c"])
      splitter.end { lines.append($0.text) }
      #expect(lines.last == "d")
    }
  }

  @Test func aStreamStopsAtItsLimitWithWholeRows() throws {
    let pipe = try Pipe()
    defer { for end in [pipe.readEnd, pipe.writeEnd] { close(end) } }
    let input = ListInput(descriptor: pipe.readEnd, columnCount: 2, rowLimit: 2)
    Output(descriptor: pipe.writeEnd).write("a\n\nb\nc\n")
    #expect(try input.readStart() == ["a", "b"] && input.line(ofCell: 2) == 3)
    var (cells, failure) = ([String](), AlertError?.none)
    input.readRest {
      cells += $0
    } onEnd: {
      failure = $0
    }
    Output(descriptor: pipe.writeEnd).write("d\ne\n")
    try waitUntil("the limit was reached") { failure != nil }
    #expect(cells == ["c", "d"])
  }
}
