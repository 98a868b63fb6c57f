/// Content and its completion handler, with the response's type hidden from the presenter.
@MainActor
protocol AnyRequest: AnyObject {
  var summary: AlertSummary { get }
  func layout(in space: LayoutSpace) -> Size
  func draw(on canvas: any Canvas, in context: AlertContext)
  /// An answer comes back as the call that delivers it.
  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Delivery>
  func delivery(of reason: DismissReason) -> Delivery
  func delivery(of error: AlertError) -> Delivery
}

/// Calls a request's completion handler with its outcome.
typealias Delivery = @MainActor () -> Void

final class Request<Response>: AnyRequest {
  private let content: any AlertContent<Response>
  private let completion: @MainActor (AlertOutcome<Response>) -> Void

  init(
    content: any AlertContent<Response>,
    completion: @escaping @MainActor (AlertOutcome<Response>) -> Void
  ) {
    self.content = content
    self.completion = completion
  }

  var summary: AlertSummary { content.summary }

  func layout(in space: LayoutSpace) -> Size { content.layout(in: space) }

  func draw(on canvas: any Canvas, in context: AlertContext) {
    content.draw(on: canvas, in: context)
  }

  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Delivery> {
    content.handle(event, in: context).flatMap { .answer(delivery(of: .answered($0))) }
  }

  func delivery(of reason: DismissReason) -> Delivery { delivery(of: .dismissed(reason)) }

  func delivery(of error: AlertError) -> Delivery { delivery(of: .failed(error)) }

  private func delivery(of outcome: AlertOutcome<Response>) -> Delivery {
    { [content, completion] in
      content.didFinish(with: outcome)
      completion(outcome)
    }
  }
}
