import XAlertCore

/// The last request to a clipboard, which answers in its own time.
@MainActor
struct PendingPaste {
  /// Longer than a display waits for the clipboard, before it says that there is no text.
  static let patience: Duration = .seconds(6)

  /// The field that asked. It gets the text wherever the focus is by then.
  let field: TextField
  /// Until when a key that would answer waits for the text. `nil` once that has come.
  var deadline: Duration?
  /// The key that is waiting. It is dropped if no text comes, since it was meant for that text.
  var heldKey: (press: KeyPress, answer: PendingAnswer)?

  func isAwaited(at now: Duration) -> Bool { deadline.map { now < $0 } ?? false }
}
