/// Runs a display's ``KeyRelay``: asks the filters, keeps the deadline and hands the input over.
@MainActor
package final class RelayRunner {
  private struct Input {
    var bypassesInputMethod: @MainActor () -> Bool = { false }
    let finish: @MainActor (_ isConsumed: Bool) -> Void
  }

  /// A timer that is this late shows that we stalled, and a reply may be waiting to be read.
  private static let stall: Duration = .milliseconds(30)

  private let filters: [any KeyFilter]
  private let clock: any AlertClock
  private var relay: KeyRelay<Input>
  private var timer: AlertTimer?
  /// Whether the input at hand went through the relay, and so may have waited.
  package private(set) var isRunning: Bool = false

  package init(filters: [any KeyFilter], clock: any AlertClock) {
    (self.filters, self.clock) = (filters, clock)
    relay = KeyRelay(filterCount: filters.count)
  }

  /// Calls `finish` once the filters have seen the key, and at once if none wants it.
  /// `bypassesInputMethod` is asked when the key's turn has come.
  package func pass(
    _ key: @autoclosure () -> RawKey,
    bypassesInputMethod: @escaping @MainActor () -> Bool = { false },
    finish: @escaping @MainActor (_ isConsumed: Bool) -> Void
  ) {
    guard !relay.isAtRest || filters.contains(where: \.wantsKeys) else { return finish(false) }
    relay.add(Input(bypassesInputMethod: bypassesInputMethod, finish: finish), key: key())
    run()
  }

  /// Runs `action` after every key so far, which is at once unless a filter has one.
  package func inTurn(_ action: @escaping @MainActor () -> Void) {
    guard !relay.isEmpty else { return action() }
    relay.add(Input { _ in action() })
  }

  private func run() {
    guard !isRunning else { return }
    isRunning = true
    defer { isRunning = false }
    while !relay.isEmpty {
      let willing = Set(filters.indices.filter { filters[$0].wantsKeys })
      guard let step = relay.next(at: clock.now, willing: willing) else { break }
      take(step)
    }
    timer?.cancel()
    timer = relay.deadline.map { deadline in
      clock.schedule(at: deadline) { [weak self] in self?.expire(deadline) }
    }
  }

  private func expire(_ deadline: Duration) {
    guard clock.now > deadline + RelayRunner.stall else { return run() }
    timer = clock.schedule(after: RelayRunner.stall) { [weak self] in self?.run() }
  }

  private func take(_ step: KeyRelay<Input>.Step) {
    switch step {
    case .offer(var key, let input, let filter):
      key.bypassesInputMethod = input.bypassesInputMethod()
      var hasReplied = false
      filters[filter].offer(key) { [weak self] isConsumed in
        guard !hasReplied else { return }
        hasReplied = true
        self?.relay.noteReply(from: filter, isConsumed: isConsumed)
        self?.run()
      }
    case .abandon(let key, let filter):
      let isConsumed = filters[filter].abandon(key)
      relay.noteAbandoning(by: filter, isConsumed: isConsumed)
    case .deliver(let input): input.finish(false)
    case .consume(let input): input.finish(true)
    }
  }
}
