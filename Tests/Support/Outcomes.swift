/// Collects what completion handlers are given.
@MainActor
package final class Outcomes<Response> {
  package private(set) var all: [AlertOutcome<Response>] = []

  package init() {}

  package var responses: [Response] { all.compactMap(\.response) }

  package func record(_ outcome: AlertOutcome<Response>) { all.append(outcome) }
}

extension FakeDesktop {
  /// Enqueues `alert`, and returns where its outcome will be.
  @discardableResult
  package func show<Response>(
    _ alert: some Presentable<Response>, options: AlertOptions = AlertOptions()
  ) -> Outcomes<Response> {
    let outcomes = Outcomes<Response>()
    presenter.enqueue(alert, options: options, completion: outcomes.record)
    return outcomes
  }
}
