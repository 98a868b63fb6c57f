import XAlertCore

/// What a caller says about one type of field.
protocol FieldKind: Sendable {
  var isSecret: Bool { get }
  @MainActor var work: (any FieldWork)? { get }
  func validate() throws(AlertError)
  /// Makes its block, whose first `update` follows.
  @MainActor func makeField(id: String) -> any Field
}

extension FieldKind {
  var isSecret: Bool { false }
  @MainActor var work: (any FieldWork)? { nil }
  func validate() throws(AlertError) {}
}

/// A block that holds one of the answer's values.
@MainActor
protocol Field: Block, FieldInput {
  var traits: FieldTraits { get }
  /// What the hint's line says of it when there is nothing more urgent.
  var note: String? { get }
  /// The rows that an answer would take now.
  var choice: Terms.Choice? { get }

  /// Takes what the caller now says; a new starting value only if it has not been edited.
  /// Returns false if `model` needs another block.
  func update(to model: AlertField) -> Bool

  /// The height of the line that a label beside it lines up with.
  func firstLineHeight(in env: BlockEnvironment) -> Double

  /// Overwrites any secret, once the alert has ended.
  func wipe()
}

extension Field {
  var traits: FieldTraits { FieldTraits() }
  var note: String? { nil }
  var choice: Terms.Choice? { nil }
  var markBytes: MarkBytes { [:] }
  var fault: String? { nil }
  func firstLineHeight(in env: BlockEnvironment) -> Double { env.fieldHeight }
  func wipe() {}
}

/// How a form treats a field.
struct FieldTraits {
  /// Whether it draws its label itself, and is no wider than that.
  var isInline: Bool = false
  /// Whether it takes a window's spare height when it is the whole form.
  var growsAlone: Bool = false
  /// Whether it shows by itself that it has no value, and so needs no hint.
  var explainsEmptiness: Bool = false
  /// What is said when it is required, empty and has no label.
  var request: Phrase = .required
}
