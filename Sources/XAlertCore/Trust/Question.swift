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

  /// A row that is in view, where a click could take it.
  package struct Row: Hashable, Sendable {
    let frame: Rect
    /// Differs for a row that reads differently.
    let fingerprint: Int

    package init(frame: Rect, fingerprint: Int) {
      (self.frame, self.fingerprint) = (frame, fingerprint)
    }
  }

  /// What a press means, such as each button's role.
  package var meanings: [String] = []
  /// The bytes of each exact text and diff. They too share their storage from paint to paint.
  package var exhibits: [[UInt8]] = []
  package var choices: [Choice] = []
  /// The rows in view of each list, by its id. They are no part of the question.
  package var rows: [String: [Row]] = [:]
  /// Whether a button destroys something, or a word must be typed to confirm.
  package var isGrave: Bool = false
  /// Whether it has a field that no control shows as one, or buttons with keys of their own.
  package var awaitsKeys: Bool = false

  /// Where other rows show now than in `old`.
  func frames(since old: [String: [Row]]) -> [Rect] {
    rows.flatMap { id, rows in
      let before = old[id] ?? []
      return rows.enumerated()
        .filter { before.dropFirst($0).first?.fingerprint != $1.fingerprint }.map(\.1.frame)
    }
  }
}

extension AlertSummary {
  /// Whether typing has somewhere to go.
  var hasField: Bool {
    controls.contains { [.text, .password, .list, .dropdown].contains($0.role) }
  }

  /// Whether it may take keys at once, if the user has called for it.
  var allowsSummoning: Bool { !isSensitive && !terms.isGrave && (hasField || terms.awaitsKeys) }
}

/// All that an answer depends on. Any change to it voids a ``PendingAnswer``.
struct Question: Equatable {
  private let buttons: [String]
  private let words: [String]
  private let meanings: [String]
  private let exhibits: [[UInt8]]
  let choices: [Terms.Choice]

  init(_ summary: AlertSummary) {
    buttons = summary.controls.filter { $0.role == .button }.map(\.label).sorted()
    // The words above a bar report on its work, and change too often to wait for. A list's own bar
    // only says that it is still filling.
    let roles = summary.controls.map(\.role)
    let isReport = roles.contains(.progress) && !roles.contains(.list)
    words = isReport ? [] : [summary.title, summary.text]
    (meanings, choices) = (summary.terms.meanings, summary.terms.choices)
    exhibits = summary.terms.exhibits
  }

  /// Whether it has to be read afresh, and so starts the guard again unless the user brought it
  /// about. Other rows alone hold back only an answer.
  func needsGuard(after old: Question) -> Bool {
    (buttons, words, meanings, exhibits) != (old.buttons, old.words, old.meanings, old.exhibits)
  }
}

/// A press that was meant, and whose answer waits for a check. It belongs to the question that it
/// was made for, and is void once that has changed, even if it changes back.
package struct PendingAnswer: Equatable {
  /// How many times the question had changed before the press.
  let edition: Int
}
