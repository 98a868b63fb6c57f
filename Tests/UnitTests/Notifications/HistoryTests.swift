import Glibc
import Testing
import XAlertNotifications
import XAlertSupport
import XAlertTestSupport

@MainActor
final class HistoryTests {
  let desktop = FakeDesktop.make()
  let scratch: Scratch
  var requests: [Center.Request] = []
  var hasEnded = false
  lazy var dispatcher = Dispatcher(presenter: FakeDesktop.make().presenter) { _ in }

  static let firstVersion = """
    {"version":1,"notifications":[
    {"id":9,"time":1767225600,"app":"Mail","urgency":"normal","title":"Lunch?","text":"At one",
     "markup":"At <b>one</b>","later-key":[]},{"title":"no id"},{"id":9},
    {"id":4,"time":1e300,"app":"Backup","urgency":"odd","title":"Finished","text":"412 files"}]}
    """

  init() throws { scratch = try Scratch() }

  func open(_ text: String) throws -> HistoryFile? {
    try scratch.write("xalert/history.json", text)
    return HistoryFile(in: scratch.path, clock: desktop.clock)
  }

  func showCenter() throws -> Center {
    dispatcher.restore(try #require(try open(Self.firstVersion)).takeRecords())
    dispatcher.post(Notification("Call", actions: ["yes", "Answer", "no", "Decline"])) { _ in }
    let center = Center(
      dispatcher.history.records.reversed(), on: desktop.presenter, options: AlertOptions()
    ) { [weak self] in
      self?.requests.append($0)
    } end: { [weak self] _ in
      self?.hasEnded = true
    }
    center.showList()
    return center
  }

  @Test func itIsKeptPrivatelyAndItsIDsAreNotUsedAgain() throws {
    let file = try #require(try open(Self.firstVersion))
    dispatcher.restore(file.takeRecords())
    dispatcher.post(Notification("New", actions: ["a", "A"])) { #expect($0 == 10) }
    file.save { [dispatcher] in dispatcher.history }
    file.flush()
    let again = try #require(HistoryFile(in: scratch.path, clock: desktop.clock))
    #expect(again.takeRecords().map(\.title) == ["New", "Lunch?", "Finished"])
    var facts = stat()
    stat(scratch["xalert/history.json"], &facts)
    #expect(facts.st_mode & 0o777 == 0o600 && Files.names(in: scratch["xalert"]).count == 3)
  }

  @Test func aLaterVersionIsLeftAloneAndADamagedFileIsSetAside() throws {
    #expect(try open(#"{"version":2,"notifications":[]}"#) == nil)
    #expect(try open(#"{"version":1,"notifications":[{"id":"#)?.takeRecords().isEmpty == true)
    #expect(Files.exists(scratch["xalert/history.json.damaged"]))
  }

  @Test func theLargestHistoryCanBeReadBack() throws {
    let file = try #require(try open(""))
    let body = "<b>" + String(repeating: "\u{1}", count: 16_000)
    for number in 1...40 { dispatcher.post(Notification("\(number)", body: body)) { _ in } }
    file.save { [dispatcher] in dispatcher.history }
    file.flush()
    #expect(HistoryFile(in: scratch.path, clock: desktop.clock)?.takeRecords().first?.title == "40")
  }

  @Test func theCenterFindsANotificationAndShowsItAgain() throws {
    _ = try showCenter()
    try desktop.type("412")
    try desktop.key(.return)
    #expect(desktop.top?.title == "Finished")
    try desktop.key(.return)
    #expect(requests == [.pop(4)])
  }

  @Test func theCenterFindsTheNameThatTheToastShowed() throws {
    let center = try showCenter()
    let json = #"{"id":3,"app":"notify-send","sender":"Mixer","title":"Volume","value":64}"#
    center.records.append(try #require(Record(try JSONParser.parse(json))))
    desktop.clock.advance(by: .seconds(1))
    try desktop.type("mixer 64%")
    try desktop.key(.return)
    #expect(desktop.top?.title == "Volume")
  }

  @Test func theCenterKeepsAProgramsNotificationsTogether() throws {
    let center = try showCenter()
    let json = #"{"id":3,"app":"Mail","title":"Old","urgency":"critical","icon":"/gone.png"}"#
    center.records.append(try #require(Record(try JSONParser.parse(json))))
    desktop.clock.advance(by: .seconds(1))
    let rows = try #require(desktop.top?.controls.first { $0.role == .list }).children
    let cells = rows.map { $0.label.split(separator: "\t") }
    #expect(cells.map { $0[0] } == ["Call", "Lunch?", "Old", "Finished"])
    #expect(cells[2].last?.hasPrefix("Urgent") == true)
  }

  @Test func theCenterOffersTheActionsOfWhatIsOpen() throws {
    _ = try showCenter()
    for key in [KeyPress.Key.return, .tab, .return] { try desktop.key(key) }
    #expect(requests == [.invoke(10, key: "no")])
  }

  @Test func theCentersCursorStaysOnItsRowAsOthersCome() throws {
    let center = try showCenter()
    try desktop.key(.down)
    dispatcher.post(Notification("Later")) { _ in }
    center.records = dispatcher.history.records.reversed()
    desktop.clock.advance(by: .seconds(1))
    try desktop.key(.return)
    #expect(desktop.top?.title == "Lunch?")
    for _ in 1...2 { try desktop.key(.escape) }
    #expect(hasEnded && requests.isEmpty)
  }
}
