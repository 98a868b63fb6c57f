import XAlertKit
import XAlertSupport

// The commands that ask for a value.
extension Command {
  private static let value: Option = Option("value", "TEXT", help: "the text to start with")
  private static let placeholder: Option = Option(
    "placeholder", "TEXT", help: "a hint to show while the field is empty")
  private static let required: Option = Option(
    "required", help: "keep OK disabled while the field is empty")
  private static let pattern: Option = Option(
    "pattern", "REGEX", help: "what the whole text must match")
  private static let error: Option = Option(
    "error", "MESSAGE", help: "what to say when it does not")

  static let input: Command = Command(
    "input", "TITLE [TEXT]", summary: "ask for a line of text, and print it",
    options: [value, placeholder, required, pattern, error, .ok, .cancel],
    groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    let field = AlertField.text(
      "text", value: arguments[value] ?? "", placeholder: arguments[placeholder] ?? "",
      isRequired: arguments.has(required))
    return try arguments.prompt(for: checked(field, by: arguments))
  }

  static let password: Command = Command(
    "password", "TITLE [TEXT]", summary: "ask for hidden text, and print it",
    options: [placeholder, required, pattern, error, .ok, .cancel], groups: OptionGroup.dialog,
    refusing: [.remember, .rememberFor]
  ) { (arguments) throws(AlertError) in
    let field = AlertField.password(
      "text", placeholder: arguments[placeholder] ?? "", isRequired: arguments.has(required))
    return try arguments.prompt(for: checked(field, by: arguments), icon: .lock)
  }

  private static func checked(_ field: AlertField, by arguments: Arguments) throws(AlertError)
    -> AlertField
  {
    if arguments.has(error), !arguments.has(pattern) {
      throw .command(.errorWithoutPattern).about(error.flag)
    }
    return try arguments.value(of: pattern) { (text) throws(AlertError) in
      try field.matching(text, error: arguments[error])
    } ?? field
  }
}

extension Arguments {
  /// Shows one field, and prints its value under the field's id.
  @MainActor
  func prompt(for field: AlertField, icon: AlertIcon? = nil) throws(AlertError)
    -> Action
  {
    var alert = try alert(buttons: cancelAndOK, fields: [field])
    alert.icon = alert.icon ?? icon
    alert.fields[0].markBytes = raw("value")?.markBytes ?? [:]
    if !has(.json) { alert.fields[0].requireCharacters(of: .current) }
    return try show(alert) { answer in
      let value = answer.isAccepted ? answer.fields[field.id] : nil
      guard has(.json) else {
        var reply = Reply(
          answer,
          lines: value?.text == nil
            ? [] : [answer.entries.text(of: field.id, from: raw("value") ?? "")])
        reply.secret = value?.secret
        return reply
      }
      return Reply(answer, values: [JSON.Member(field.id, value?.json ?? .null)])
    }
  }
}
