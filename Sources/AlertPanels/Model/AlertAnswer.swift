/// How an ``Alert`` was answered.
public struct AlertAnswer: Hashable, Sendable {
  /// What pressed the button.
  public enum Trigger: Sendable {
    /// A click, Return, Space or a script.
    case press
    /// Escape or the window's close button, which press the cancel button.
    case escape
    /// The timeout, which presses ``Alert/timeoutButton``.
    case timeout
  }

  /// The button's label.
  public let button: String
  /// The button's place in ``Alert/buttons``.
  public let index: Int
  public let role: AlertButton.Role
  public let trigger: Trigger

  /// Whether the button was any but a cancel button.
  public var isAccepted: Bool { role != .cancel }
}
