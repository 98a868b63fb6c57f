import XAlertCore

/// An alert that asks for one value and answers with it. Cancel dismisses it as cancelled.
public struct Prompt<Response>: Presentable, Sendable {
  /// The alert that is shown. Change it to rename the buttons or to add an icon.
  public var alert: Alert
  private let make: Maker
  private var read: (@Sendable (AlertAnswer, AlertButton) -> Response?)?

  typealias Maker = @MainActor @Sendable (Alert) throws(AlertError) -> any AlertContent<Response>

  /// A prompt with content of its own.
  init(around alert: Alert, make: @escaping Maker) {
    (self.alert, self.make) = (alert, make)
  }

  private init(_ alert: Alert, read: @escaping @Sendable (AlertAnswer, AlertButton) -> Response?) {
    self.init(around: alert) { (alert) throws(AlertError) in try Panel(alert, respond: read) }
    self.read = read
  }

  init(
    _ title: String, _ message: String, icon: AlertIcon? = nil, _ field: AlertField,
    read: @escaping @Sendable (FieldValue) -> Response?
  ) {
    var alert = Alert(title, message: message, icon: icon, buttons: [.cancel(), .ok()])
    alert.fields = [field]
    self.init(alert) { [id = field.id] answer, _ in
      answer.isAccepted ? answer.fields[id].flatMap(read) : nil
    }
  }

  private init(
    _ title: String, _ message: String, items: [String], style: AlertList.Style, isFuzzy: Bool,
    allowsNew: Bool = false, read: @escaping @Sendable (FieldValue.Selection) -> Response?
  ) {
    var list = AlertList(items, style: style, hasFilter: true)
    (list.isFuzzy, list.allowsNew) = (isFuzzy, allowsNew)
    self.init(title, message, .list("items", list, isRequired: true)) { $0.selection.flatMap(read) }
  }

  /// Makes the panel. The presenter calls this, and it throws if the alert is invalid.
  public func makeContent() throws(AlertError) -> any AlertContent<Response> { try make(alert) }

  /// Lets it take another prompt's place, unless it is a file picker.
  public var presentationTraits: PresentationTraits {
    var traits = PresentationTraits()
    traits.replace = { (handle) throws(AlertError) in
      guard let read, let panel = handle.content as? Panel<Response>, !panel.isComposed else {
        return false
      }
      try panel.update(to: Edition(alert: alert, respond: read))
      return true
    }
    return traits
  }
}

extension Prompt where Response: Sendable {
  /// Asks which of `buttons` to press, and answers with that one's value.
  ///
  /// A button with the cancel role answers too, also for Escape. With none, Escape dismisses.
  /// Each button keeps its value if you rename or move it in ``alert``. One that you add there has
  /// none, and dismisses.
  public static func ask(
    _ title: String, message: String = "", icon: AlertIcon? = nil, buttons: [ValueButton<Response>]
  ) -> Prompt {
    let buttons = buttons.map { valued in
      var button = valued.button
      button.origin = valued
      return button
    }
    return Prompt(Alert(title, message: message, icon: icon, buttons: buttons)) { _, button in
      (button.origin as? ValueButton<Response>)?.value
    }
  }

  /// Asks for one of `options`, which may be any values. Without a `label`, each shows its
  /// `description`, its raw text or its case's name. See ``AlertList/isFuzzy``.
  public static func choose(
    _ title: String, message: String = "", from options: some Sequence<Response>,
    isFuzzy: Bool = false, label: ((Response) -> String)? = nil
  ) -> Prompt {
    let offer = Offer(options, label: label)
    return Prompt(title, message, items: offer.labels, style: .single, isFuzzy: isFuzzy) {
      offer.read(.selection($0)).first
    }
  }

  /// Asks for one or more of `options`. They are answered in the list's order.
  public static func chooseSeveral<Option: Sendable>(
    _ title: String, message: String = "", from options: some Sequence<Option>,
    isFuzzy: Bool = false, label: ((Option) -> String)? = nil
  ) -> Prompt where Response == [Option] {
    let offer = Offer(options, label: label)
    return Prompt(title, message, items: offer.labels, style: .check, isFuzzy: isFuzzy) {
      offer.read(.selection($0))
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

  /// Asks for one of `items`, or with `allowsNew` for any text.
  public static func choose(
    _ title: String, message: String = "", from items: [String], isFuzzy: Bool = false,
    allowsNew: Bool
  ) -> Prompt {
    Prompt(title, message, items: items, style: .single, isFuzzy: isFuzzy, allowsNew: allowsNew) {
      $0.items.first
    }
  }
}

extension Prompt<Int> {
  /// Asks for one of `items`, and answers with its place among them.
  public static func chooseIndex(
    _ title: String, message: String = "", from items: [String], isFuzzy: Bool = false
  ) -> Prompt {
    choose(title, message: message, from: items.indices, isFuzzy: isFuzzy) { items[$0] }
  }
}

extension Prompt<[Int]> {
  /// Asks for one or more of `items`, and answers with their places, in order.
  public static func chooseIndexes(
    _ title: String, message: String = "", from items: [String], isFuzzy: Bool = false
  ) -> Prompt {
    chooseSeveral(title, message: message, from: items.indices, isFuzzy: isFuzzy) { items[$0] }
  }
}

extension Prompt<[String]> {
  /// Asks for one or more of `items`, or with `allowsNew` for any texts, which come last.
  public static func chooseSeveral(
    _ title: String, message: String = "", from items: [String], isFuzzy: Bool = false,
    allowsNew: Bool
  ) -> Prompt {
    Prompt(title, message, items: items, style: .check, isFuzzy: isFuzzy, allowsNew: allowsNew) {
      $0.items
    }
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
