/// Calls a request's completion handler with its outcome.
typealias Delivery = @MainActor () -> Void

/// Content and its completion handler, with the response's type hidden from the presenter.
@MainActor
struct Request {
  let content: any AlertContent
  /// An answer comes back as the call that delivers it.
  let handle: (AlertEvent, AlertContext) -> AlertReaction<Delivery>
  let dismissal: (DismissReason) -> Delivery
  let failure: (AlertError) -> Delivery

  init<Response>(
    content: any AlertContent<Response>,
    completion: @escaping @MainActor (AlertOutcome<Response>) -> Void
  ) {
    func delivery(of outcome: AlertOutcome<Response>) -> Delivery {
      {
        content.didFinish(with: outcome)
        completion(outcome)
      }
    }
    self.content = content
    handle = { content.handle($0, in: $1).flatMap { .answer(delivery(of: .answered($0))) } }
    dismissal = { delivery(of: .dismissed($0)) }
    failure = { delivery(of: .failed($0)) }
  }
}
