/// What an alert says and offers. Other programs on the display can read it.
public struct AlertSummary: Hashable, Sendable {
  public var title: String
  /// The message, as plain text.
  public var text: String
  /// What scripts, tests and screen readers can find and act on.
  public var controls: [Control]
  /// Whether the alert asks for a secret or a permission. Other processes then cannot answer it.
  public var isSensitive: Bool
  /// The label of the button that the timeout would press now. Such a countdown runs only while the
  /// panel is surely in view, and not while its process is stalled.
  public var timeoutButton: String?
  /// A log or a document that shows below the text. Screen readers do not follow its changes.
  public var details: String = ""
  /// A line of advice, such as why a button is disabled. Screen readers say it with the text.
  public var hint: String?
  /// What the user must know at once, such as that Caps Lock is on. Screen readers announce it.
  public var warning: String?
  /// What the eye takes in at a glance, such as that nothing matches. Screen readers announce each
  /// line as it comes.
  public var statusLines: [String] = []
  package var terms: Terms = Terms()
  /// Whether it is sensitive only because it asks for leave, so that anyone may read its values.
  package var isApproval: Bool = false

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
    /// Exact text, whose value is the text as it is shown.
    case code
    /// A diff, with a value such as `2 files, +14 -3`.
    case diff
    /// A long text that scrolls.
    case document
    /// A link that is in view, whose value is its address.
    case link
    /// Words among a form's fields.
    case heading, note
  }

  /// What a control contains. Each is made only when it is asked for, so they compare by number.
  public struct Children: RandomAccessCollection, Hashable, Sendable {
    /// No children.
    public static let none: Children = Children(count: 0, make: { _ in preconditionFailure() })

    public let startIndex: Int = 0
    public let endIndex: Int
    private let make: @Sendable (Int) -> Control
    private let isChosen: @Sendable (Int) -> Bool

    /// `make` gets an index from 0, each time that a child is asked for. With `isChosen`, the chosen
    /// children are found without making any.
    public init(
      count: Int, isChosen: (@Sendable (Int) -> Bool)? = nil,
      make: @escaping @Sendable (Int) -> Control
    ) {
      (endIndex, self.make, self.isChosen) = (count, make, isChosen ?? { make($0).value == "true" })
    }

    /// The places of those whose value is `true`.
    package var chosen: [Int] { indices.filter(isChosen) }

    public subscript(index: Int) -> Control { make(index) }
    public static func == (left: Self, right: Self) -> Bool { left.count == right.count }
    public func hash(into hasher: inout Hasher) { hasher.combine(count) }
  }

  /// How a list's rows are chosen.
  public enum Choice: Sendable {
    /// By a highlight, on one row or on any number.
    case single, multiple
    /// By a mark, which is set apart from moving the cursor.
    case radio, check
  }

  /// The state of a text field's editor. Places count characters.
  public struct Editing: Hashable, Sendable {
    public var caret: Int
    /// The other end of the selection, or the caret's place if there is none.
    public var anchor: Int
    /// How many characters there are, which is all that a password field tells.
    public var length: Int
    public var isMultiline: Bool

    /// With no `anchor`, nothing is selected.
    public init(caret: Int, anchor: Int? = nil, length: Int, isMultiline: Bool = false) {
      (self.caret, self.anchor) = (caret, anchor ?? caret)
      (self.length, self.isMultiline) = (length, isMultiline)
    }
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
  /// One more name that scripts may give, if it is no label and no id.
  package var alias: String?

  // What only screen readers use.

  /// What is said in place of the label and of a value that is written for scripts.
  public var spokenLabel: String?
  /// All that a document or a diff says.
  package var wholeText: String?
  /// The advice that shows below a field.
  public var help: String = ""
  /// What shows in a field while it is empty.
  public var placeholder: String = ""
  /// Whether the field must be filled in.
  public var isRequired: Bool = false
  /// Whether Return presses this button.
  public var isDefault: Bool = false
  /// The other keys that press this button.
  package var keys: [KeyChord] = []
  /// The caret and the selection of a text field. Without it, the caret is at the end.
  public var editing: Editing?
  /// The limits of a slider or a number field.
  public var range: ClosedRange<Double>?
  /// How far one press of an arrow key moves its number.
  public var step: Double?
  /// The place among ``children`` of the row that the cursor is on.
  public var currentChild: Int?
  /// How the rows in ``children`` are chosen.
  public var choice: Choice = .single
  /// Whether a dropdown's menu is open.
  public var isExpanded: Bool = false
  /// The id of the list whose cursor moves while this field has the focus, as it does for a filter.
  public var steeredList: String?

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
