import XAlertCore
import XAlertSupport

/// One of an alert's buttons.
public struct AlertButton: Sendable {
  /// What pressing a button means.
  public enum Role: String, Codable, Sendable {
    case normal
    /// Backs out. Escape presses it.
    case cancel
    /// Does something that cannot be undone. It is red, and is not the default unless marked so.
    case destructive
  }

  public var label: String
  public var role: Role
  /// Whether it has the focus at first, so that Return presses it.
  public var isDefault: Bool
  /// If off, nothing can press it.
  public var isEnabled: Bool = true
  /// A key that presses it, and that it shows: a letter, or a name such as `ctrl+o`, `shift+return`
  /// or `f2`. It is guarded as Return is. The alert is invalid if the name is unknown, if two buttons
  /// share it, or if it is a plain letter beside a field. A toast's buttons have no keys.
  public var key: String? {
    get { keys.first }
    set { keys = newValue.map { [$0] } ?? [] }
  }
  /// The command may give it more than one. The first shows.
  package var keys: [String] = []
  /// The ids of fields that belong to it, whatever its role. It waits for the required ones, and
  /// Return in one of them presses it. They hold up no other button, and are left out of its answer.
  public var uses: [String] = []
  /// Whether required fields hold it back, though it is not the default.
  package var needsFields: Bool = false
  /// The letter that presses it with Alt. With `nil`, a free one of the label's is taken.
  @Seldom package var mnemonic: Character?
  /// Runs if this button answers the alert, after the window has gone and before the completion.
  public var action: (@MainActor () -> Void)?
  /// Whether its label only looks like ``Alert/timeoutButton``, and stands for other bytes.
  package var resemblesTimeoutButton: Bool = false
  /// A name that is the same in every language. See ``AlertAnswer/buttonID``.
  public var id: String?
  /// Which of our own buttons it is, whatever it has been renamed to.
  var stockID: String?
  /// The ``ValueButton`` that it was made from, whose value goes wherever the button does.
  @Seldom var origin: (any Sendable)?
  /// Set if it stands among the views of a composed alert, which go by this, and not at the foot.
  @Seldom var slot: Int?
  /// If set, a press runs this and answers nothing.
  @Seldom var effect: (@MainActor () -> Void)?
  @Seldom private var givenLabel: SystemText?

  /// The label, with the bytes that it was given in.
  package var rawLabel: SystemText {
    get { givenLabel.flatMap { $0.text == label ? $0 : nil } ?? SystemText(label) }
    set { (label, givenLabel) = (newValue.text, newValue) }
  }

  /// What scripts call it if its label has lost bytes.
  var scriptName: String? { rawLabel.isText ? nil : rawLabel.scriptName }
  /// What a result calls it.
  package var resultID: String { id ?? stockID ?? label }

  public init(
    _ label: String, role: Role = .normal, isDefault: Bool = false, key: String? = nil,
    action: (@MainActor () -> Void)? = nil
  ) {
    self.label = label
    self.role = role
    self.isDefault = isDefault
    self.action = action
    self.key = key
  }

  /// A button called OK in the user's language, unless given another label.
  public static func ok(_ label: String? = nil, action: (@MainActor () -> Void)? = nil)
    -> AlertButton
  {
    AlertButton(label ?? Phrase.ok.text(), action: action).asStock("ok")
  }

  /// A button with the cancel role, called Cancel in the user's language unless
  /// given another label.
  public static func cancel(_ label: String? = nil, action: (@MainActor () -> Void)? = nil)
    -> AlertButton
  {
    AlertButton(label ?? Phrase.cancel.text(), role: .cancel, action: action).asStock("cancel")
  }

  func asStock(_ id: String) -> AlertButton {
    var button = self
    button.stockID = id
    return button
  }
}
