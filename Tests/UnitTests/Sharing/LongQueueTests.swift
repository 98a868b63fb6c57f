import Testing
import XAlertCore
import XAlertKit
import XAlertSharing
import XAlertTestSupport

/// Past its first 128, a queue's alerts sleep. Nobody must be able to tell.
@MainActor
struct LongQueueTests {
  final class Log {
    var ends: [String] = []
  }

  let medium = FakeMedium()
  let process: FakeProcess
  let log = Log()

  init() {
    process = FakeProcess(on: medium)
  }

  @discardableResult
  func enqueue(_ alert: Alert, _ options: AlertOptions = AlertOptions()) -> AlertHandle {
    process.presenter.enqueue(alert, options: options) { [log] outcome in
      switch outcome {
      case .failed: log.ends.append(alert.title + " failed")
      case .dismissed(.waitedTooLong): log.ends.append(alert.title + " waited")
      default: log.ends.append(alert.title)
      }
    }
  }

  func fill() -> [AlertHandle] {
    defer { medium.settle() }
    return (0..<200).map { enqueue(Alert("\($0)"), AlertOptions(id: "id\($0)")) }
  }

  @Test func eachShowsInItsTurn() {
    let handles = fill()
    #expect(handles.dropFirst().allSatisfy { $0.state == .waiting })
    for (number, handle) in handles.enumerated() {
      if (100..<190).contains(number) { continue }
      #expect(process.titles == ["\(number)"])
      if number == 99 { for later in handles[100..<190] { later.dismiss() } }
      handle.dismiss()
      medium.settle()
    }
    #expect(Set(log.ends).count == 200 && log.ends.count == 200)
    #expect(handles.allSatisfy { $0.state == nil } && process.board.records.isEmpty)
  }

  @Test func anotherProcessWaitsOnlyForTheTicketsThatItSaw() {
    let handles = fill()
    let other = FakeProcess(on: medium).show("other")
    var ended = 0
    while other.titles.isEmpty, ended < handles.count {
      handles[ended].dismiss()
      medium.settle()
      ended += 1
    }
    #expect((128...129).contains(ended) && process.titles.isEmpty)
    other.presenter.dismissAll()
    medium.settle()
    #expect(process.titles == ["\(ended)"])
  }

  @Test func aHigherLevelALimitAndAFaultActAtOnce() {
    _ = fill()
    var faulty = Alert("faulty")
    faulty.timeoutButton = "none"
    enqueue(faulty)
    enqueue(Alert("brief"), AlertOptions(maxWait: .seconds(1)))
    enqueue(Alert("urgent"), AlertOptions(level: .critical))
    medium.clock.advance(by: .seconds(2))
    #expect(log.ends == ["faulty failed", "brief waited"] && process.titles.contains("urgent"))
  }

  @Test func allAreListedAndWithdrawnInOrder() {
    _ = fill()
    #expect(process.presenter.listings.map(\.notice.name) == (0..<200).map { "id\($0)" })
    for number in 200..<300 { enqueue(Alert("\(number)")) }
    process.presenter.dismissAll()
    medium.settle()
    #expect(log.ends == (1..<300).map(String.init) + ["0"] && process.board.records.isEmpty)
  }

  @Test func allFailWithTheDisplayAndSurviveAStop() {
    _ = fill()
    process.presenter.suspend()
    #expect(process.board.records.isEmpty)
    process.presenter.resume()
    medium.settle()
    #expect(process.titles == ["0"])
    for number in 200..<300 { enqueue(Alert("\(number)")) }
    process.presenter.failAll(with: .invalid("gone"))
    medium.settle()
    #expect(log.ends == (0..<300).map { "\($0) failed" })
  }
}
