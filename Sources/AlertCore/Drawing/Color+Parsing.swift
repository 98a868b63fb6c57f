extension Color {
  /// Reads `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa` or a common name, in any letter case.
  public init?(_ text: String) {
    let text = text.lowercased().filter { !$0.isWhitespace }
    if let hex = Color.names[text] {
      self.init(hex: hex)
      return
    }
    guard text.hasPrefix("#"), text.dropFirst().allSatisfy(\.isHexDigit) else { return nil }
    var digits = String(text.dropFirst())
    if digits.count <= 4 { digits = String(digits.flatMap { [$0, $0] }) }
    if digits.count == 6 { digits += "ff" }
    guard digits.count == 8, let value = UInt32(digits, radix: 16) else { return nil }
    self.init(hex: value >> 8, alpha: Double(value & 0xFF) / 255)
  }

  private static let names: [String: UInt32] = [
    "black": 0x000000, "white": 0xFFFFFF, "gray": 0x808080, "grey": 0x808080,
    "silver": 0xC0C0C0, "red": 0xFF0000, "darkred": 0x8B0000, "maroon": 0x800000,
    "orange": 0xFFA500, "gold": 0xFFD700, "yellow": 0xFFFF00, "olive": 0x808000,
    "green": 0x008000, "darkgreen": 0x006400, "lime": 0x00FF00, "teal": 0x008080,
    "cyan": 0x00FFFF, "aqua": 0x00FFFF, "blue": 0x0000FF, "darkblue": 0x00008B,
    "navy": 0x000080, "purple": 0x800080, "magenta": 0xFF00FF, "fuchsia": 0xFF00FF,
    "pink": 0xFFC0CB, "brown": 0xA52A2A,
  ]
}
