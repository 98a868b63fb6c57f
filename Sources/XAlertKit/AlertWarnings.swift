import XAlertSupport

/// Problems that the library works around, such as a missing icon or a bad line in the settings.
public enum AlertWarnings {
  /// Gets each warning as one line, in place of stderr. With `nil` they go there again.
  ///
  /// It runs inside the call that met the problem, so it should only record the line.
  public static var handler: (@Sendable (String) -> Void)? {
    get { Output.warningHandler.withLock { $0 } }
    set { Output.warningHandler.withLock { $0 = newValue } }
  }
}
