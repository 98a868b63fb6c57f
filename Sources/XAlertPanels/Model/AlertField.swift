import XAlertCore
import XAlertSupport

/// One thing that an alert asks for. A form is a list of these in ``Alert/fields``.
public struct AlertField: Sendable {
  /// Its key in ``AlertAnswer/fields`` and its name for `xalert fill`. Unique within the alert.
  public var id: String
  /// What is shown above it, or beside a checkbox. May be empty.
  public var label: String
  /// Whether the default button stays disabled until it is filled in, ticked or chosen from.
  public var isRequired: Bool
  /// A line of advice below it.
  public var help: String = ""
  /// It shows only while each field named here has one of the given values: an item, a text, a
  /// number, or `true` or `false`. A hidden field is left out of the answer.
  public var visibleIf: [String: [String]] = [:]
  /// Says what is wrong with a value, which then cannot be submitted. The message shows once the
  /// user has left the field or tried to submit.
  public var check: (@Sendable (FieldValue) -> String?)?
  /// A message that shows at once, until the field is edited. It holds no button back.
  public var error: String?
  var kind: any FieldKind
  /// Whether it is hidden whatever `visibleIf` says.
  var isHidden: Bool = false
  /// Whether it only shows its value, and takes no input.
  var isDisabled: Bool = false
  /// Those of the text that it starts with. They follow their marks through every edit.
  package var markBytes: MarkBytes = [:]
  /// How a JSON result gives its value, if not as that of any other field of its type.
  package var result: (@Sendable (FieldValue) -> JSON)?

  /// A list or a table to choose from.
  public static func list(
    _ id: String, label: String = "", _ list: AlertList, isRequired: Bool = false
  ) -> AlertField {
    AlertField(id: id, label: label, isRequired: isRequired, kind: list)
  }
}
