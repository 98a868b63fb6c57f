/// What an alert says and offers. Other programs on the display can read it.
public struct AlertSummary: Hashable, Sendable {
  public var title: String
  public var text: String
  public var controls: [Control]
  /// Whether the alert asks for a secret or a permission. Other processes then cannot answer it.
  /// See also ``AlertContext/awaitsKeyboard``.
  public var isSensitive: Bool
  /// The label of the button that the timeout would press now. Such a countdown runs only while the
  /// panel is surely in view, and not while its process is stalled.
  public var timeoutButton: String?

  public init(title: String, text: String = "", controls: [Control] = [], isSensitive: Bool = false)
  {
    self.title = title
    self.text = text
    self.controls = controls
    self.isSensitive = isSensitive
  }
}

/// One part of an alert that a user can act on or read a value from.
public struct Control: Hashable, Sendable {
  /// The kind of control.
  public enum Role: String, Sendable {
    case button, text, password, checkbox, list, slider, progress, disclosure, row, dropdown
    /// A line of a checklist, whose value is its state.
    case step
    /// The place in a wizard, with a value such as `2/3`.
    case page
    /// What is wrong with a form as a whole.
    case message
  }

  /// What a control contains. Each is made only when it is asked for, so they compare by number.
  public struct Children: RandomAccessCollection, Hashable, Sendable {
    public static let none: Children = Children(count: 0) { _ in preconditionFailure() }

    public let startIndex: Int = 0
    public let endIndex: Int
    private let make: @Sendable (Int) -> Control

    public init(count: Int, make: @escaping @Sendable (Int) -> Control) {
      (endIndex, self.make) = (count, make)
    }

    public subscript(index: Int) -> Control { make(index) }
    public static func == (left: Self, right: Self) -> Bool { left.count == right.count }
    public func hash(into hasher: inout Hasher) { hasher.combine(count) }
  }

  public var role: Role
  /// A name that is unique within the alert.
  public var id: String
  public var label: String
  /// Its place in the panel.
  public var frame: Rect
  public var isEnabled: Bool
  public var isFocused: Bool
  /// Its state as text. Never a secret.
  public var value: String?
  /// The message that shows below a field that is wrong.
  public var error: String?
  /// The rows of a list.
  public var children: Children = .none

  /// Describes a control. Its id is its label, unless given.
  public init(
    _ role: Role, id: String? = nil, label: String, frame: Rect, isEnabled: Bool = true,
    isFocused: Bool = false, value: String? = nil
  ) {
    self.role = role
    self.id = id ?? label
    self.label = label
    self.frame = frame
    self.isEnabled = isEnabled
    self.isFocused = isFocused
    self.value = value
  }
}
