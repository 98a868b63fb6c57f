/// Follows a presenter's alerts on the user's behalf, as a screen reader or an input method does.
@MainActor
package protocol AlertAssistant: AnyObject {
  /// `alertDidAppear` is due in a later turn, but keys may be read before that.
  func alertWillAppear(_ alert: AssistedAlert)

  /// The alert's first picture is on the screen. Nothing slow may start before this.
  func alertDidAppear(_ alert: AssistedAlert)

  /// It has come into view or left it, got or lost the keyboard, or begun to close, or it or
  /// its text caret has moved.
  func alertDidChange(_ alert: AssistedAlert)

  /// Its window has gone. Only an alert that has appeared ends.
  func alertDidEnd(_ alert: AssistedAlert)
}

extension AlertAssistant {
  package func alertWillAppear(_ alert: AssistedAlert) {}
  package func alertDidChange(_ alert: AssistedAlert) {}
  package func alertDidEnd(_ alert: AssistedAlert) {}
}
