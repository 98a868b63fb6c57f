import XAlertSupport

extension Setting {
  private static let themes: KeyValuePairs<String, AlertSettings.ThemeChoice> = [
    "auto": .auto, "light": .light, "dark": .dark, "contrast": .contrast,
  ]

  package static let theme: Setting = Setting(
    "theme", "NAME|FILE", \.theme, "the colours: auto, light, dark, contrast, or a theme file",
    choices: themes.map(\.key)
  ) { (text) throws(AlertError) in
    if let builtIn = try? ValueText.choice(among: themes)(text) { return builtIn }
    if Files.exists(SystemText(reference: text)) {
      return .fixed(try Theme(contentsOf: text == "-" ? "./-" : text))
    }
    throw .value(.notOneOf(themes.map(\.key) + ["the path of a theme file"], text))
  }

  /// This setting's value in an `object` from `file`, as it would be typed after its flag.
  package func text(
    in object: JSONObject, of file: some SystemTextConvertible, environment: Environment
  )
    throws(AlertError) -> String?
  {
    if let isOn = object[name]?.bool, choices.contains("none"), !isOn || choices.contains("full") {
      return isOn ? "full" : "none"
    }
    if let isOn = object[name]?.bool, choices.contains("true") { return String(isOn) }
    guard let text = try object.value(name, { $0 }), !text.isEmpty else { return nil }
    let isPath = name == Setting.theme.name && !choices.contains(text.asTyped.lowercased())
    return isPath ? environment.resolve(text, writtenIn: file).reference : text
  }
}
