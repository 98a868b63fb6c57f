import XAlertCore

extension ToastCard: QuietCard {
  /// How much of the question's text it shows.
  private static let previewLength: Int = 140

  package static func quiet() throws(AlertError) -> any QuietCard { try ToastCard(Toast("")) }

  package func settings(from settings: AlertSettings) -> AlertSettings {
    var own = AlertOptions(settings: settings).showing(toast).settings
    own.width = nil
    return own
  }

  package func follow(_ question: any AlertContent, in context: AlertContext) {
    let summary = question.summary
    let line = summary.text.drop(while: \.isWhitespace).prefix(ToastCard.previewLength + 1)
      .prefix { !$0.isNewline }
    let preview =
      line.count > ToastCard.previewLength ? line.dropLast() + "…" : line
    var next = Toast(
      summary.title, message: String(preview),
      icon: question.presentationTraits.icon as? AlertIcon ?? .question,
      buttons: [AlertButton(FilePhrase.open.text())],
      progress: summary.controls.first { $0.role == .progress }?.value.flatMap(Double.init)
        .map { $0 / 100 })
    (next.isClickable, next.buttons[0].id) = (true, "Open")
    if next.progress == nil {
      next.sender = Toast.Sender(
        name: DeadlineBlock.words(in: context) ?? DecisionPhrase.waiting.text())
    }
    try? update(to: next)
  }
}
