/// What an alert asks, as far as a change to it could give an answer another meaning.
struct Question: Equatable {
  private let buttons: [String]
  private let words: [String]

  init(_ summary: AlertSummary) {
    buttons = summary.controls.filter { $0.role == .button }.map(\.label).sorted()
    // The words above a bar report on its work, and change too often to wait for.
    let isReport = summary.controls.contains { $0.role == .progress }
    words = isReport ? [] : [summary.title, summary.text]
  }
}
