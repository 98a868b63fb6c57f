import XAlertCore

extension AlertField {
  /// One line of text. `value` starts selected, so that typing replaces it.
  public static func text(
    _ id: String, label: String = "", value: String = "", placeholder: String = "",
    isRequired: Bool = false
  ) -> AlertField {
    AlertField(
      id: id, label: label, isRequired: isRequired,
      kind: TextKind(value: value, placeholder: placeholder))
  }

  /// Hidden text, which is answered as a ``Secret``. It makes the alert sensitive.
  public static func password(
    _ id: String, label: String = "", placeholder: String = "", isRequired: Bool = false
  ) -> AlertField {
    AlertField(
      id: id, label: label, isRequired: isRequired,
      kind: TextKind(placeholder: placeholder, isSecret: true))
  }

  /// A password that starts with `value`, selected.
  package static func password(_ id: String, value: String) -> AlertField {
    AlertField(id: id, label: "", isRequired: false, kind: TextKind(value: value, isSecret: true))
  }
}

/// A line of text, or a password.
struct TextKind: FieldKind {
  var value: String = ""
  var placeholder: String = ""
  var isSecret: Bool = false

  func validate() throws(AlertError) { try Alert.checkLength(of: [value, placeholder]) }
  func makeField(id: String) -> Field { TextField(self, id: id) }
}
