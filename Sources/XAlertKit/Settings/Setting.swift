import XAlertSupport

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

  package static let all: [Setting] =
    dialogs + [corner, volumeCorner, toastLimit, toastTimeout, idleAfter, picker, fallback] + server

  package static let fallback: Setting = choice(
    "fallback", \.fallback, "with no display, fail with 69 or ask on the terminal",
    ["none": .nowhere, "terminal": .terminal])

  package static let picker: Setting = choice(
    "picker", \.picker, "our own file picker, or the desktop's; auto is the desktop's in a sandbox",
    ["auto": .auto, "builtin": .builtin, "portal": .portal])

  package static let corner: Setting = place(
    "corner", \.corner,
    "where toasts and quiet alerts stack: top-right, top-left, bottom-right, bottom-left, top-center, center or bottom-center"
  )

  private static let volumeCorner: Setting = place(
    "volume-corner", \.volumeCorner, "where volume bars show; it takes the places of --corner")

  private static let toastLimit: Setting = Setting(
    "toast-limit", "N", \.toastLimit,
    "how many toasts show while the rest wait (6); 0 is as many as fit", read: ValueText.limit)

  package static let toastTimeout: Setting = Setting(
    "toast-timeout", "DURATION", \.toastTimeout,
    "how long a toast stays if it names no time itself (5); 0 is for good", read: ValueText.seconds)

  package static let displaySystem: Setting = choice(
    "display-system", \.displaySystem, "auto is Wayland where it has the layer shell, or else X11",
    ["auto": .auto, "x11": .x11, "wayland": .wayland])

  package static let scale: Setting = Setting(
    "scale", "FACTOR", \.scale, "pixels per unit, such as 1.5", read: ValueText.number(in: 0.5...8))

  package static let idleAfter: Setting = Setting(
    "idle-after", "DURATION", \.idleAfter,
    "stop toasts' time after this long with no input; 0, the default, is never",
    read: ValueText.seconds)

  /// The settings that only the notification server has a use for.
  package static let server: [Setting] = [
    flag(
      "hold-fullscreen", \.holdsForFullScreen,
      "hold back all but critical notifications while a full-screen window has the focus"),
    flag("group-toasts", \.groupsToasts, "let a program's notifications share a toast (true)"),
    flag("keep-history", \.keepsHistory, "keep the history in a file, so it outlasts a restart"),
  ]

  /// The settings that change how a toast looks and where it is.
  package static let toastLook: [Setting] =
    [corner, volumeCorner, toastLimit]
    + dialogs.filter { !["mode", "style", "backdrop"].contains($0.name) }

  package static let dialogs: [Setting] = [
    choice(
      "mode", \.mode,
      "dim the screen and take the keyboard, be an ordinary window, or wait as a card in a corner",
      ["overlay": .overlay, "window": .window, "quiet": .quiet]),
    choice(
      "style", \.style, "the motion and proportions",
      ["standard": .standard, "pop": .pop, "card": .card]),
    theme,
    Setting(
      "backdrop", "COLOUR|none", \.backdrop, "the colour over the screen, such as #00000080",
      choices: ["none"]
    ) { (text) throws(AlertError) in
      if let color = text.asTyped.lowercased() == "none" ? .clear : Color(text.asTyped) {
        return color
      }
      throw .value(.notColor(text, allowsNone: true))
    },
    choice(
      "animation", \.isAnimated, "turn motion off, or on whatever the desktop says",
      ["none": false, "full": true]),
    Setting("font", "FONT", \.font, "a family and size, such as 'Inter 11', Inter-11 or an XLFD") {
      $0.asTyped
    },
    scale,
    Setting(
      "width", "UNITS", \.width, "the panel's width, where 400 is usual",
      read: ValueText.number(in: 160...10_000)),
    Setting("monitor", "NAME|N", \.monitor, "a monitor's name, its number from 0, or 'primary'") {
      $0.asTyped
    },
    Setting(
      "guard", "MS", \.inputGuard, "ignore answers for this long after opening or typing (400)"
    ) { (text) throws(AlertError) in .milliseconds(try ValueText.number(in: 0...3_600_000)(text)) },
    displaySystem,
  ]

  init<Value>(
    _ name: String, _ placeholder: String,
    _ path: any WritableKeyPath<AlertSettings, Value?> & Sendable,
    _ help: String, choices: [String] = [], read: @escaping ValueText.Reader<Value>
  ) {
    (self.name, self.placeholder, self.help, self.choices) = (name, placeholder, help, choices)
    apply = { (settings, text) throws(AlertError) in settings[keyPath: path] = try read(text) }
  }

  private static func flag(
    _ name: String, _ path: any WritableKeyPath<AlertSettings, Bool?> & Sendable, _ help: String
  ) -> Setting {
    Setting(name, "true|false", path, help, choices: ["true", "false"], read: ValueText.flag)
  }

  private static func place(
    _ name: String, _ path: any WritableKeyPath<AlertSettings, AlertSettings.Corner?> & Sendable,
    _ help: String
  ) -> Setting {
    let places: KeyValuePairs<String, AlertSettings.Corner> = [
      "top-right": .topRight, "top-left": .topLeft, "bottom-right": .bottomRight,
      "bottom-left": .bottomLeft, "top-center": .topCenter, "center": .center,
      "bottom-center": .bottomCenter,
    ]
    return Setting(
      name, "PLACE", path, help, choices: places.map(\.key), read: ValueText.choice(among: places))
  }

  private static func choice<Value: Sendable>(
    _ name: String, _ path: any WritableKeyPath<AlertSettings, Value?> & Sendable, _ help: String,
    _ values: KeyValuePairs<String, Value>
  ) -> Setting {
    let names = values.map(\.key)
    return Setting(
      name, names.joined(separator: "|"), path, help, choices: names,
      read: ValueText.choice(among: values))
  }
}
