import XAlertKit
import XAlertSupport

// The commands that show only buttons.
extension Command {
  static let message: Command = Command(
    "message", "TITLE [TEXT]", summary: "show a message with one button",
    options: [.ok], groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    try arguments.show(arguments.alert(buttons: nil))
  }

  private static let destructive: Option = Option(
    "destructive", help: "make OK red, and Cancel the default")

  static let confirm: Command = Command(
    "confirm", "TITLE [TEXT]", summary: "ask for OK or Cancel",
    options: [.ok, .cancel, destructive], groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    var accept = AlertButton.ok(arguments[.ok])
    if arguments.has(destructive) { accept.role = .destructive }
    return try arguments.show(arguments.alert(buttons: [.cancel(arguments[.cancel]), accept]))
  }

  static let ask: Command = Command(
    "ask", "TITLE [TEXT]", summary: "offer any buttons, and print the label of the one pressed",
    options: Option.buttons.map(\.option), groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    guard !arguments.buttons.isEmpty else { throw .command(.noButtons) }
    let labels = arguments.buttonLabels
    return try arguments.show(arguments.alert(buttons: arguments.buttons, labels: labels)) {
      Reply($0, lines: $0.trigger == .escape ? [] : [labels[$0.index]])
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
      Option.buttons.first { $0.option.name == name }.map { AlertButton(label.text, role: $0.role) }
    }
  }

  /// Their labels, with their bytes.
  var buttonLabels: [SystemText] {
    options.filter { name, _ in Option.buttons.contains { $0.option.name == name } }.map(\.value)
  }
}
