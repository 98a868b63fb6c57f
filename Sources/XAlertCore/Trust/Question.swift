/// What an answer depends on besides a summary's words and its buttons' labels.
package struct Terms: Hashable, Sendable {
  /// The rows of one list that an answer would take. It is compared at every paint, so a long one
  /// must share the storage of its list, which makes that take no time.
  package struct Choice: Hashable, Sendable {
    /// The most rows that are worth naming one by one.
    package static let namingLimit: Int = 100

    private let rows: Set<Int>
    private let cells: [String]

    package init(rows: Set<Int> = [], cells: [String] = []) {
      (self.rows, self.cells) = (rows, cells)
    }
  }

  /// What a press means, such as each button's role.
  package var meanings: [String] = []
  package var choices: [Choice] = []
}

/// All that an answer depends on. Any change to it voids a ``PendingAnswer``.
struct Question: Equatable {
  private let buttons: [String]
  private let words: [String]
  private let terms: Terms

  init(_ summary: AlertSummary) {
    buttons = summary.controls.filter { $0.role == .button }.map(\.label).sorted()
    // The words above a bar report on its work, and change too often to wait for.
    let isReport = summary.controls.contains { $0.role == .progress }
    words = isReport ? [] : [summary.title, summary.text]
    terms = summary.terms
  }

  /// Whether it has to be read afresh, and so starts the guard again unless the user brought it
  /// about. Other rows alone do not.
  func needsGuard(after old: Question) -> Bool {
    (buttons, words, terms.meanings) != (old.buttons, old.words, old.terms.meanings)
  }
}

/// A press that was meant, and whose answer waits for a check. It belongs to the question that it
/// was made for, and is void once that has changed, even if it changes back.
package struct PendingAnswer: Equatable {
  /// How many times the question had changed before the press.
  let edition: Int
}
