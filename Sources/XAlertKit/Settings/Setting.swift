import AlertSupport

/// One of ``AlertSettings`` as text. The same table serves flags, variables and the config file.
package struct Setting: Sendable {
  package let name: String
  /// What its value is called in help.
  package let placeholder: String
  package let help: String
  /// The words that a shell completes.
  package let choices: [String]
  /// - Throws: What a value must be, worded to follow the setting's name.
  package let apply: @Sendable (inout AlertSettings, String) throws(AlertError) -> Void

  /// The environment variable that sets it.
  package var variable: String {
    "XALERT_" + String(name.uppercased().map { $0 == "-" ? "_" : $0 })
  }

  package static let all: [Setting] = dialogs + toasts

  package static let dialogs: [Setting] = [
    choice(
      "mode", \.mode, "dim the screen and take the keyboard, or be an ordinary window",
      ["overlay": .overlay, "window": .window]),
    choice(
      "style", \.style, "the motion and proportions",
      ["standard": .standard, "pop": .pop, "card": .card]),
    theme,
    Setting(
      name: "backdrop", placeholder: "COLOUR|none",
      help: "the colour over the screen, such as #00000080", choices: ["none"]
    ) {
      (settings, text) throws(AlertError) in
      guard let color = text.asTyped.lowercased() == "none" ? .clear : Color(text.asTyped) else {
        throw .invalid("must be 'none', a colour's name, #rrggbb or #rrggbbaa, not '\(text)'")
      }
      settings.backdrop = color
    },
    choice(
      "animation", \.isAnimated, "turn motion off, or on whatever the desktop says",
      ["none": false, "full": true]),
    text("font", \.font, "FONT", "a family and size, such as 'Inter 11', Inter-11 or an XLFD"),
    number("scale", "FACTOR", "pixels per unit, such as 1.5", 0.5...8) { $0.scale = $1 },
    number("width", "UNITS", "the panel's width, where 400 is usual", 160...10_000) {
      $0.width = $1
    },
    text("monitor", \.monitor, "NAME|N", "a monitor's name, its number from 0, or 'primary'"),
    number(
      "guard", "MS", "ignore answers for this long after opening or typing (400)", 0...3_600_000
    ) {
      $0.inputGuard = .milliseconds($1)
    },
  ]

  static func choice<Value: Sendable>(
    _ name: String, _ path: any WritableKeyPath<AlertSettings, Value?> & Sendable, _ help: String,
    _ values: KeyValuePairs<String, Value>
  ) -> Setting {
    let names = values.map(\.key)
    return Setting(
      name: name, placeholder: names.joined(separator: "|"), help: help, choices: names
    ) {
      (settings, text) throws(AlertError) in
      settings[keyPath: path] = try ValueText.choice(text, among: values)
    }
  }

  static func number(
    _ name: String, _ placeholder: String, _ help: String, _ range: ClosedRange<Double>,
    _ store: @escaping @Sendable (inout AlertSettings, Double) -> Void
  ) -> Setting {
    Setting(name: name, placeholder: placeholder, help: help, choices: []) {
      (settings, text) throws(AlertError) in
      store(&settings, try ValueText.number(text, in: range))
    }
  }

  private static func text(
    _ name: String, _ path: any WritableKeyPath<AlertSettings, String?> & Sendable,
    _ placeholder: String, _ help: String
  ) -> Setting {
    Setting(name: name, placeholder: placeholder, help: help, choices: []) {
      $0[keyPath: path] = $1.asTyped
    }
  }
}
