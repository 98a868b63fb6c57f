/// A display that can tell what the user is doing. Each default is that of one which cannot:
/// the user is never away, no window is full-screen, and there is no token.
@MainActor
package protocol ActivityDisplay: AlertDisplay {
  /// Reports `true` once there has been no input for `time`, and `false` at the next input, until
  /// the result is cancelled. It must not poll. If the user is away already, it may say so at once.
  func watchIdleness(after time: Duration, onChange: @escaping @MainActor (Bool) -> Void)
    -> AlertTimer

  /// Reports whether a full-screen window has the focus, until the result is cancelled.
  /// If one has it already, that is reported before the call returns.
  func watchFullScreen(onChange: @escaping @MainActor (Bool) -> Void) -> AlertTimer

  /// A token with which another program may take the focus, for an answer that was just given.
  func makeActivationToken() -> String?
}

extension ActivityDisplay {
  package func watchIdleness(after time: Duration, onChange: @escaping @MainActor (Bool) -> Void)
    -> AlertTimer
  { AlertTimer {} }

  package func watchFullScreen(onChange: @escaping @MainActor (Bool) -> Void) -> AlertTimer {
    AlertTimer {}
  }

  package func makeActivationToken() -> String? { nil }
}
