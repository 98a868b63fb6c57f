import Testing
import XAlertTestSupport

/// The presenter's rules in the plainest form, with whole seconds and no motion.
private struct Model {
  struct Entry {
    let id: Int
    let level: Int
    var secondsLeft: Int?
  }

  /// The top one first.
  var showing: [Entry] = []
  var waiting: [Entry] = []
  var outcomes: [Int: AlertOutcome<String>] = [:]

  mutating func open(_ entry: Entry) {
    showing.insert(entry, at: showing.firstIndex { $0.level <= entry.level } ?? showing.count)
  }

  mutating func end(_ id: Int, _ outcome: AlertOutcome<String>) {
    guard (showing + waiting).contains(where: { $0.id == id }) else { return }
    showing.removeAll { $0.id == id }
    waiting.removeAll { $0.id == id }
    outcomes[id] = outcome
  }

  mutating func advance() {
    guard let level = waiting.map(\.level).max(), showing.allSatisfy({ $0.level < level }),
      let index = waiting.firstIndex(where: { $0.level == level })
    else { return }
    open(waiting.remove(at: index))
  }
}

@MainActor
struct PresenterModelTests {
  @Test func aHundredThousandRandomStepsMatchTheModel() throws {
    let desktop = FakeDesktop.make(settings: AlertSettings(isAnimated: false, inputGuard: .zero))
    var random = SeededRandom(seed: 1)
    var model = Model()
    var handles: [AlertHandle] = []
    var outcomes: [Int: AlertOutcome<String>] = [:]
    var calls = 0

    for step in 0..<100_000 {
      switch random.below(100) {
      case let roll where roll < 36:
        let entry = Model.Entry(
          id: handles.count, level: random.below(4), secondsLeft: random.pick([nil, 1, 3]))
        let options = AlertOptions(
          level: AlertLevel(entry.level), timeout: entry.secondsLeft.map { .seconds($0) })
        let record: @MainActor (AlertOutcome<String>) -> Void = {
          outcomes[entry.id] = $0
          calls += 1
        }
        let probe = Probe("\(entry.id)")
        if roll < 8 {
          handles.append(desktop.presenter.present(probe, options: options, completion: record))
          model.open(entry)
        } else {
          handles.append(desktop.presenter.enqueue(probe, options: options, completion: record))
          model.waiting.append(entry)
        }
      case ..<56:
        desktop.inject(.returnKey)
        if let top = model.showing.first { model.end(top.id, .answered("\(top.id)")) }
      case ..<76 where !handles.isEmpty:
        let id = max(0, handles.count - 1 - random.below(12))
        handles[id].dismiss()
        model.end(id, .dismissed(.withdrawn))
      case ..<84:
        desktop.presenter.dismissTop()
        if let top = model.showing.first { model.end(top.id, .dismissed(.withdrawn)) }
      case ..<85:
        desktop.presenter.dismissAll()
        for entry in model.showing + model.waiting { model.end(entry.id, .dismissed(.withdrawn)) }
      default:
        desktop.clock.advance(by: .seconds(1))
        guard let top = model.showing.first, let left = top.secondsLeft else { break }
        model.showing[0].secondsLeft = left - 1
        if left == 1 { model.end(top.id, .dismissed(.timeout)) }
      }
      desktop.clock.advance(by: .zero)
      model.advance()
      guard desktop.titles == model.showing.map({ "\($0.id)" }), calls == model.outcomes.count
      else {
        throw TestFailure(
          "step \(step): \(desktop.titles) after \(calls) outcomes, not \(model.showing)")
      }
    }
    #expect(outcomes == model.outcomes)
    #expect(calls > 30_000)
  }

  @Test func everyRequestEndsOnceAmidMotionAndReentry() {
    let desktop = FakeDesktop.make()
    var random = SeededRandom(seed: 2)
    var handles: [AlertHandle] = []
    var calls: [Int] = []
    var mayReenter = true
    func act() {
      switch random.below(6) {
      case 0, 1:
        let id = calls.count
        calls.append(0)
        let options = AlertOptions(
          level: AlertLevel(random.below(3)), maxWait: random.pick([nil, .seconds(1)]))
        handles.append(
          desktop.presenter.enqueue(Probe(""), options: options) { _ in
            calls[id] += 1
            if mayReenter { act() }
          })
      case 2: handles.suffix(5).randomElement(using: &random)?.dismiss()
      case 3: desktop.presenter.dismissTop()
      default: desktop.inject(.returnKey)
      }
    }
    for _ in 0..<3000 {
      act()
      desktop.clock.advance(by: .milliseconds(random.pick([0, 10, 120, 500])))
    }
    mayReenter = false
    desktop.presenter.dismissAll()
    desktop.settle()
    #expect(Set(calls) == [1])
    #expect(desktop.titles.isEmpty && desktop.clock.isIdle)
  }
}
