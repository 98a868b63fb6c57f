import XAlertBus

/// Questions that are asked together, and what follows once all have been answered.
@MainActor
final class Round {
  private let done: @MainActor () -> Void
  private var open: Int = 1

  init(done: @escaping @MainActor () -> Void) { self.done = done }

  /// Adds a question, which a call of the result ends.
  func add() -> @MainActor () -> Void {
    open += 1
    return close
  }

  /// Call once, when the first questions have been added. Their answers may add more.
  func close() {
    open -= 1
    if open == 0 { done() }
  }
}

extension BusConnection {
  /// A call with no timeout, so that a service that thaws can still reply. Whoever waits for it,
  /// as through a `round`, keeps the time instead.
  func ask(
    _ member: String, _ arguments: [BusArgument] = [], at target: BusEndpoint,
    in round: Round? = nil, completion: @escaping @MainActor ([BusValue]?) -> Void
  ) {
    let end = round?.add()
    call(member, arguments, at: target, timeout: .seconds(Int32.max)) {
      completion($0)
      end?()
    }
  }
}
