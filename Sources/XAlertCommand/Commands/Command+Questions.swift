import XAlertKit
import XAlertSupport

// The commands that show only buttons.
extension Command {
  static let message: Command = Command(
    "message", "TITLE [TEXT]", summary: "show a message with one button",
    options: [.ok], groups: OptionGroup.dialog, refusing: [.reason]
  ) { (arguments) throws(AlertError) in
    try arguments.show(arguments.alert(buttons: nil))
  }

  private static let destructive: Option = Option(
    "destructive", help: "make OK red, and Cancel the default")

  static let confirm: Command = Command(
    "confirm", "TITLE [TEXT]", summary: "ask for OK or Cancel",
    options: [.ok, .cancel, destructive], groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    var buttons = arguments.cancelAndOK
    if arguments.has(destructive) { buttons[1].role = .destructive }
    return try arguments.show(arguments.alert(buttons: buttons))
  }

  static let ask: Command = Command(
    "ask", "TITLE [TEXT]", summary: "offer any buttons, and print the label of the one pressed",
    options: Option.buttons.map(\.option), groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    let buttons = arguments.buttons
    guard !buttons.isEmpty else { throw .command(.noButtons) }
    return try arguments.show(arguments.alert(buttons: buttons)) {
      Reply($0, lines: $0.trigger == .escape ? [] : [buttons[$0.index].rawLabel])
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
      guard let kind = Option.buttons.first(where: { $0.option.name == name }) else { return nil }
      var button = AlertButton("", role: kind.role)
      button.rawLabel = label
      return button
    }
  }
}
