import XAlertKit
import XAlertSupport

// The commands that ask for a date or a colour.
extension Command {
  private static let day: Option = Option(
    "value", "DATE", help: "the day to start on, such as 2028-02-29 (today)")
  private static let firstDay: Option = Option("min", "DATE", help: "the earliest day to allow")
  private static let lastDay: Option = Option("max", "DATE", help: "the latest day to allow")
  private static let format: Option = Option(
    "format", "STRFTIME", help: "how to print it, such as %d.%m.%Y")
  private static let colour: Option = Option(
    "value", "COLOUR", help: "the colour to start with: a name, #rrggbb or #rrggbbaa")
  private static let alpha: Option = Option(
    "alpha", help: "also ask for the opacity, and print #rrggbbaa")
  private static let palette: Option = Option(
    "palette", "COLOUR", help: "a swatch to offer in place of the standard ones; repeat it")

  static let date: Command = Command(
    "date", "[TITLE] [TEXT]", summary: "ask for a day on a calendar, and print it",
    options: [day, firstDay, lastDay, format, .ok, .cancel], groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    let field = AlertField.date(
      "date", value: try arguments.value(of: day, AlertDate.read),
      min: try arguments.value(of: firstDay, AlertDate.read),
      max: try arguments.value(of: lastDay, AlertDate.read), isInline: true)
    let titled = arguments.titled(.chooseDate)
    guard let pattern = arguments.raw(format) else { return try titled.prompt(for: field) }
    return try titled.show(titled.alert(buttons: titled.cancelAndOK, fields: [field])) { answer in
      guard answer.isAccepted, let date = answer.fields[field.id]?.date else {
        return Reply(answer)
      }
      let text = date.formatted(pattern.text)
      let values = [
        JSON.Member(field.id, .string(date.description)), JSON.Member("formatted", .string(text)),
      ]
      return Reply(answer, values: values, lines: pattern.cut(into: [text]))
    }
  }

  static let color: Command = Command(
    "color", "[TITLE] [TEXT]", summary: "ask for a colour, and print it as #rrggbb",
    options: [colour, alpha, palette, .ok, .cancel], groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    let swatches = try arguments.values(of: palette) { (text) throws(AlertError) in
      try Color.read(text.text)
    }
    let field = AlertField.color(
      "color", value: try arguments.value(of: colour, Color.read), hasAlpha: arguments.has(alpha),
      palette: swatches.isEmpty ? nil : swatches, isInline: true)
    return try arguments.titled(.chooseColor).prompt(for: field)
  }
}

extension Arguments {
  /// These arguments, with `title` if they have none.
  fileprivate func titled(_ title: ChooserPhrase) -> Arguments {
    var arguments = self
    if operands.isEmpty { arguments.operands = [title.text()] }
    return arguments
  }
}
