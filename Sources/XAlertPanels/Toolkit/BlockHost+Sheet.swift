import XAlertCore

extension BlockHost {
  func openSheet(_ content: any AlertContent<Void>, in context: AlertContext) {
    sheet = content
    _ = content.handle(.attached, in: context)
    context.restartGuard()
  }

  /// Gives an event to the sheet, or returns `nil` if there is none. Its answer only closes it.
  func handleInSheet<Response>(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<
    Response
  >? {
    guard let sheet else { return nil }
    switch sheet.handle(event, in: context) {
    case .answer: sheet.didFinish(with: .answered(()))
    case .dismiss(let reason): sheet.didFinish(with: .dismissed(reason))
    case let other: return other.flatMap { .handled }
    }
    self.sheet = nil
    _ = handle(.pointerCancelled, in: context)
    onLateChange()
    context.restartGuard()
    return .relayout
  }
}
