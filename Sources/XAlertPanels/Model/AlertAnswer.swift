/// How an ``Alert`` was answered.
public struct AlertAnswer: Hashable, Sendable {
  /// What pressed the button.
  public enum Trigger: String, Codable, Sendable {
    /// A click, Return, Space or a script.
    case press
    /// Escape or the window's close button, which press the cancel button.
    case escape
    /// The timeout, which presses ``Alert/timeoutButton``.
    case timeout
    /// Nothing was shown, since ``Alert/memory`` had the answer.
    case remembered
  }

  /// The button's label.
  public let button: String
  /// The button's ``AlertButton/id``; else `ok` or `cancel` for those two, in any language and
  /// under any label; else its label.
  public let buttonID: String
  /// The button's place in ``Alert/buttons``. For a validator that is asked about Next, it is -1.
  public let index: Int
  /// The role of the button that was pressed.
  public let role: AlertButton.Role
  public let trigger: Trigger
  /// The value of each field that shows, by its id. An empty number field has none.
  public var fields: [String: FieldValue] { entries.fields }
  package internal(set) var entries: FormValues = FormValues()
  /// The state of ``Alert/checkbox``, or `nil` if the alert has none.
  public internal(set) var isChecked: Bool?
  /// The fields that go with the button, in the order of the form.
  package internal(set) var fieldOrder: [String] = []

  /// Whether the button was any but a cancel button.
  public var isAccepted: Bool { role != .cancel }
}
