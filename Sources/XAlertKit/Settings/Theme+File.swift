import XAlertSupport

extension Theme {
  /// A theme file's keys. They are a stored format: add to them, but never rename one.
  package static let colors: KeyValuePairs<String, any WritableKeyPath<Theme, Color> & Sendable> = [
    "panel": \.panel, "edge": \.edge, "text": \.text, "secondary-text": \.secondaryText,
    "button": \.button, "border": \.border, "accent": \.accent, "on-accent": \.onAccent,
    "destructive": \.destructive, "link": \.link, "warning": \.warning, "error": \.error,
    "success": \.success,
  ]

  /// Reads a theme file: a JSON object of colours, laid over a built-in theme.
  /// - Throws: An error that names the file, and the line or the key.
  public init(contentsOf path: String) throws(AlertError) {
    let file = SystemText(reference: path)
    self = try JSON.read(file, isStored: true) { (json) throws(AlertError) in
      for warning in json.encodingWarnings(in: file) { Output.warn(warning) }
      return try Theme(json: json)
    }
  }

  package init(json: JSON) throws(AlertError) {
    let file = try JSONObject(json, keys: ["name", "base"] + Theme.colors.map(\.key))
    let bases: KeyValuePairs<String, Theme> = [
      "light": .light, "dark": .dark, "contrast": .contrast,
    ]
    let base = try file.value("base", ValueText.choice(among: bases))
    // What the file leaves out has to be readable beside what it gives.
    let isDark = try file.value("panel", Theme.color)?.isDark ?? false
    self = base ?? (isDark ? .dark : .light)
    for (key, color) in Theme.colors {
      if let given = try file.value(key, Theme.color) { self[keyPath: color] = given }
    }
    if file["on-accent"] == nil, onAccent.contrast(with: accent) < 3 {
      onAccent = accent.isDark ? .white : .black
    }
  }

  package static func color(_ text: String) throws(AlertError) -> Color {
    if let color = Color(text.asTyped) { return color }
    throw .value(.notColor(text, allowsNone: false))
  }
}
