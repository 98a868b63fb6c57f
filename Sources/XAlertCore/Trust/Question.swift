/// What an alert asks, as far as a change to it could give an answer another meaning.
struct Question: Equatable {
  private let buttons: [String]
  private let words: [String]
  private let terms: [String]

  init(_ summary: AlertSummary) {
    buttons = summary.controls.filter { $0.role == .button }.map(\.label).sorted()
    // The words above a bar report on its work, and change too often to wait for.
    let isReport = summary.controls.contains { $0.role == .progress }
    words = isReport ? [] : [summary.title, summary.text]
    terms = summary.terms
  }
}

/// A press that was meant, and whose answer waits for a check. It belongs to the question that it
/// was made for, and is void once that has changed, even if it changes back.
package struct PendingAnswer: Equatable {
  /// How many times the question had changed before the press.
  let edition: Int
}
