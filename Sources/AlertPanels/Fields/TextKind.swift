import AlertCore

/// A line of text, or a password.
struct TextKind: FieldKind, FieldFormat {
  static let syntax: (type: String, keys: [String]) = (
    "text", ["required", "value", "placeholder", "pattern", "error"]
  )

  var value: String = ""
  var placeholder: String = ""
  var isSecret: Bool = false

  static func read(_ id: String, label: String, from source: any FieldSource) throws(AlertError)
    -> AlertField
  {
    let placeholder = try source.text("placeholder") ?? ""
    return .text(id, label: label, value: try source.text("value") ?? "", placeholder: placeholder)
  }

  func validate() throws(AlertError) { try Alert.checkLength(of: [value, placeholder]) }
  func makeField(id: String) -> any Field { TextField(self, id: id) }
}

enum PasswordFormat: FieldFormat {
  static let syntax: (type: String, keys: [String]) = (
    "password", ["required", "placeholder", "pattern", "error"]
  )

  static func read(_ id: String, label: String, from source: any FieldSource) throws(AlertError)
    -> AlertField
  {
    .password(id, label: label, placeholder: try source.text("placeholder") ?? "")
  }
}
