import AlertCore

/// An alert that asks for one value and answers with it. Cancel dismisses it as cancelled.
public struct Prompt<Response>: Presentable {
  /// The alert that is shown. Change it to rename the buttons or to add an icon.
  public var alert: Alert
  private let id: String
  private let read: (FieldValue) -> Response?

  private init(
    _ title: String, _ message: String, icon: AlertIcon? = nil, _ field: AlertField,
    read: @escaping (FieldValue) -> Response?
  ) {
    alert = Alert(title, message: message, icon: icon, buttons: [.cancel(), .ok()])
    alert.fields = [field]
    id = field.id
    self.read = read
  }

  public func makeContent() throws(AlertError) -> any AlertContent<Response> {
    MappedPanel(try Panel(alert)) { answer in
      guard answer.isAccepted, let response = answer.fields[id].flatMap(read) else {
        return .dismiss(answer.trigger == .timeout ? .timeout : .cancelled)
      }
      return .answer(response)
    }
  }
}

extension Prompt<String> {
  /// Asks for a line of text.
  public static func input(
    _ title: String, message: String = "", value: String = "", placeholder: String = "",
    isRequired: Bool = false
  ) -> Prompt {
    let field = AlertField.text(
      "text", value: value, placeholder: placeholder, isRequired: isRequired)
    return Prompt(title, message, field, read: \.text)
  }

  /// Asks for one of `items`.
  public static func choose(_ title: String, message: String = "", from items: [String]) -> Prompt {
    let field = AlertField.list("items", AlertList(items, hasFilter: true), isRequired: true)
    return Prompt(title, message, field, read: \.selection?.items.first)
  }
}

extension Prompt<[String]> {
  /// Asks for one or more of `items`. They are answered in the list's order.
  public static func chooseSeveral(_ title: String, message: String = "", from items: [String])
    -> Prompt
  {
    let list = AlertList(items, style: .check, hasFilter: true)
    return Prompt(title, message, .list("items", list, isRequired: true), read: \.selection?.items)
  }
}

extension Prompt<Secret> {
  /// Asks for a password. No other process can answer it.
  public static func password(_ title: String, message: String = "", isRequired: Bool = false)
    -> Prompt
  {
    Prompt(title, message, icon: .lock, .password("text", isRequired: isRequired), read: \.secret)
  }
}
