import XAlertCore

/// What a caller says about one type of field.
protocol FieldKind: Sendable {
  var isSecret: Bool { get }
  /// A heading or a note has none, and is no part of the answer.
  var holdsValue: Bool { get }
  @MainActor var work: (any FieldWork)? { get }
  /// All that it shows and allows, which is the same in every run.
  var wording: [String] { get }
  func validate() throws(AlertError)
  /// Makes its block, whose first `update` follows.
  @MainActor func makeField(id: String) -> Field
}

extension FieldKind {
  var isSecret: Bool { false }
  var holdsValue: Bool { true }
  @MainActor var work: (any FieldWork)? { nil }
  var wording: [String] { [String(describing: self)] }
  func validate() throws(AlertError) {}
}

/// A block that holds one of the answer's values. Left alone, it is a box of one line that takes
/// the focus, and that a terminal shows by the role of its control.
class Field: Block {
  var label: String = ""
  /// Whether it has been changed since the alert opened, even if it was changed back.
  final var isEdited: Bool = false

  var value: FieldValue? { nil }
  /// Whether it has what a required field needs.
  var isFilled: Bool { value != nil }
  /// Why what was typed is no value of its type.
  var fault: String? { nil }
  /// Whether that shows before the user has left the field.
  var showsFaultAtOnce: Bool { false }
  /// Whether it draws its label itself, and is no wider than that.
  var drawsLabel: Bool { false }
  /// Whether it takes a window's spare height when it is the whole form.
  var growsAlone: Bool { false }
  /// Whether it shows by itself that it has no value, and so needs no hint.
  var explainsEmptiness: Bool { false }
  /// What is said when it is required, empty and has no label.
  var request: String { Phrase.required.text() }
  /// What the hint's line says of it when there is nothing more urgent.
  var note: String? { nil }
  /// What that line says is wrong, if the field has no room below it.
  var complaint: String? { nil }
  /// Whether its panel needs that line.
  var usesHint: Bool { false }
  /// Which numbers it takes, if it has no box to type them in.
  var numberRules: NumberRules? { nil }
  /// The rows that an answer would take now.
  var choice: Terms.Choice? { nil }
  /// Those of the replacement marks in its text.
  var markBytes: MarkBytes { [:] }
  /// The gap between its row and the field before.
  var gapAbove: Double { 14 }
  override var acceptsFocus: Bool { true }

  /// Takes what the caller now says; a new starting value only if it has not been edited.
  /// Returns false if `model` needs another block.
  func update(to model: AlertField) -> Bool { false }

  /// The height of the line that a label beside it lines up with.
  func firstLineHeight(in env: BlockEnvironment) -> Double { env.fieldHeight }

  /// The most width that any of its values needs, if they are all short.
  func usefulWidth(in env: BlockEnvironment) -> Double? { nil }

  /// Overwrites any secret, once the alert has ended.
  func wipe() {}

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(firstLineHeight(in: env))
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    switch state.control(of: self) {
    case let control? where control.role == .slider: [.slider(control)]
    case let control? where [.checkbox, .disclosure].contains(control.role): [.toggle(control)]
    default: super.outline(in: state)
    }
  }
}
