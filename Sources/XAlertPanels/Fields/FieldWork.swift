import XAlertCore

/// What a field does in the background for as long as its panel lives, such as taking in rows.
@MainActor
protocol FieldWork: AnyObject {
  /// Whether more is still to come. See ``AlertContext/isLoading``.
  var isLoading: Bool { get }

  /// Shows what has happened since the last call. It follows every event from `attached` on, so
  /// work that has news asks `context` for a wake.
  func catchUp(after event: AlertEvent, in context: AlertContext) -> BlockReaction

  func stop()
}

/// Work that has the last word on an answer, and may first ask a question of its own.
protocol AnswerGate: FieldWork {
  /// Whether scripts and the timeout should wait for it.
  var isBusy: Bool { get }
  /// Whether it lets through the press that was last submitted.
  var isOpen: Bool { get }

  /// Takes a press of any button but Cancel, which the presenter has allowed.
  func submit()

  /// Withdraws its own question, and returns whether it had one.
  func retreat() -> Bool

  /// What shows just now in place of one of the alert's buttons.
  func button(for button: AlertButton) -> AlertButton
}
