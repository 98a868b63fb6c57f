import XAlertCore

/// The last request to a clipboard, which answers in its own time, and never if it is empty.
@MainActor
struct PendingPaste {
  static let patience: Duration = .milliseconds(500)

  /// The field that asked. It gets the text wherever the focus is by then.
  let field: TextField
  /// Until when a key that would answer waits for the text. `nil` once that has come.
  var deadline: Duration?
  /// The key that is waiting. It is dropped at the deadline, since it was meant for the new text.
  var heldKey: KeyPress?

  func isAwaited(at now: Duration) -> Bool { deadline.map { now < $0 } ?? false }
}
