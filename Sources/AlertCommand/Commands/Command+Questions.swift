import XAlertKit

extension Command {
  /// The commands that show only buttons.
  static let questions: [Command] = [message, confirm, ask]

  private static let message: Command = Command(
    "message", "TITLE [TEXT]", count: 1...2, summary: "show a message with one button",
    options: [.ok], groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    var alert = try arguments.alert(buttons: [.ok(arguments[.ok])])
    alert.escapeButton = alert.buttons.first?.label
    return try arguments.show(alert)
  }

  private static let destructive: Option = Option(
    "destructive", help: "make OK red, and Cancel the default")

  private static let confirm: Command = Command(
    "confirm", "TITLE [TEXT]", count: 1...2, summary: "ask for OK or Cancel",
    options: [.ok, .cancel, destructive],
    groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    var accept = AlertButton.ok(arguments[.ok])
    if arguments.has(destructive) { accept.role = .destructive }
    return try arguments.show(arguments.alert(buttons: [.cancel(arguments[.cancel]), accept]))
  }

  private static let ask: Command = Command(
    "ask", "TITLE [TEXT]", count: 1...2,
    summary: "offer any buttons, and print the label of the one pressed",
    options: Option.buttons.map(\.option), groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    guard !arguments.buttons.isEmpty else {
      throw .invalid("'ask' has no buttons; add --button LABEL for each")
    }
    return try arguments.show(arguments.alert(buttons: arguments.buttons)) {
      Reply($0, lines: $0.trigger == .escape ? [] : [$0.button])
    }
  }
}

extension Option {
  /// The options that each add a button.
  package static let buttons: [(option: Option, role: AlertButton.Role)] = [
    (Option("button", "LABEL", help: "add a button"), .normal),
    (
      Option("cancel", "LABEL", help: "add a button that cancels, and that Escape presses"), .cancel
    ),
    (Option("danger", "LABEL", help: "add a red button"), .destructive),
  ]
}

extension Arguments {
  /// The buttons that were added, in order.
  package var buttons: [AlertButton] {
    options.compactMap { name, label in
      Option.buttons.first { $0.option.name == name }.map { AlertButton(label, role: $0.role) }
    }
  }
}
