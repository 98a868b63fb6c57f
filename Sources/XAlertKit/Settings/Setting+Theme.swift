extension Setting {
  static let theme: Setting = choice(
    "theme", \.theme, "the colours",
    ["auto": .auto, "light": .light, "dark": .dark, "contrast": .contrast])
}
