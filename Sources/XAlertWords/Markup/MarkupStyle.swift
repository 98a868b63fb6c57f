import XAlertCore

/// What one tag, or all the open tags together, say about the text. `nil` says nothing.
struct MarkupStyle {
  /// Whether the text is bold, italic, underlined, struck through or code.
  var flags: [StyledText.Attribute: Bool] = [:]
  var color: Color?
  var link: String?
  /// A factor on the size of the text around it.
  var scale: Double = 1

  init() {}

  init(_ tag: MarkupTag) {
    switch tag.kind {
    case .bold, .headerCell: flags[.bold] = true
    case .italic: flags[.italic] = true
    case .underline: flags[.underline] = true
    case .strikethrough: flags[.strikethrough] = true
    case .code, .preformatted: flags[.code] = true
    case .big: scale = 1.2
    case .small: scale = 1 / 1.2
    case .link: link = tag["href"].flatMap { AlertContext.canOpen(link: $0) ? $0 : nil }
    case .heading(let level): (flags[.bold], scale) = (true, MarkupStyle.scale(ofHeading: level))
    default: break
    }
    for (name, value) in tag.attributes {
      if tag.kind == .font, name == "size" {
        setHTMLSize(value)
      } else if name == "style" {
        setCSS(value.lowercased())
      } else {
        set(name, to: value.lowercased())
      }
    }
  }

  static func scale(ofHeading level: Int) -> Double {
    [1.3, 1.15, 1.05, 1][level.clamped(1, 4) - 1]
  }

  /// One place for each kind of attribute, so that the same place can be compared over time.
  var attributes: [StyledText.Attribute?] {
    [.bold, .italic, .underline, .strikethrough, .code].map { flags[$0] == true ? $0 : nil } + [
      color.map { .color($0) }, link.map { .link($0) }, abs(scale - 1) < 0.01 ? nil : .scale(scale),
    ]
  }

  /// This style, for a tag that stands inside `outer`.
  func inside(_ outer: MarkupStyle) -> MarkupStyle {
    var style = self
    style.flags = outer.flags.merging(flags) { $1 }
    style.color = color ?? outer.color
    style.link = link ?? outer.link
    // No size makes text too small to read, or too large to fit.
    style.scale = min(3, max(0.7, scale * outer.scale))
    return style
  }

  private mutating func set(_ name: String, to value: String) {
    switch name {
    case "color", "foreground", "fgcolor": color = Color(value) ?? color
    case "weight", "font_weight", "font-weight":
      flags[.bold] = Int(value).map { $0 >= 600 } ?? MarkupStyle.isBold(value)
    case "style", "font_style", "font-style":
      flags[.italic] = value == "italic" || value == "oblique"
    case "underline": flags[.underline] = value != "none" && value != "false"
    case "strikethrough": flags[.strikethrough] = value == "true"
    case "text-decoration":
      (flags[.underline], flags[.strikethrough]) = (value == "underline", value == "line-through")
    case "size", "font_size", "font-size": scale = MarkupStyle.scale(value) ?? scale
    case "face", "font_family", "font-family":
      flags[.code] = MarkupStyle.words(value).contains(where: MarkupStyle.isMono)
    case "font", "font_desc": setDescription(MarkupStyle.words(value))
    default: break
    }
  }

  /// Pango's `style="italic"`, or CSS such as `style="color: red; font-weight: bold"`.
  private mutating func setCSS(_ text: String) {
    for declaration in text.split(separator: ";") {
      let parts = declaration.filter { !$0.isWhitespace }.split(separator: ":").map(String.init)
      if let value = parts.last { set(parts.count == 2 ? parts[0] : "style", to: value) }
    }
  }

  /// A font such as `Monospace Bold 12`. The family stays the desktop's unless it is monospaced.
  private mutating func setDescription(_ words: [String]) {
    if words.contains(where: MarkupStyle.isBold) { flags[.bold] = true }
    if words.contains("italic") || words.contains("oblique") { flags[.italic] = true }
    if words.contains(where: MarkupStyle.isMono) { flags[.code] = true }
    scale = words.last.flatMap(MarkupStyle.scale) ?? scale
  }

  /// `<font size>` runs from 1 to 7 with 3 as the usual size, or is a step such as `+1`.
  private mutating func setHTMLSize(_ value: String) {
    guard let number = Int8(value).map(Double.init) else { return }
    scale = 1 + 0.2 * (value.hasPrefix("+") || value.hasPrefix("-") ? number : number - 3)
  }

  private static func words(_ text: String) -> [String] {
    text.split { $0.isWhitespace || $0 == "," || $0 == "'" || $0 == "\"" }.map(String.init)
  }

  private static func isBold(_ word: String) -> Bool {
    word.hasSuffix("bold") || word.hasSuffix("heavy") || word == "bolder"
  }

  private static func isMono(_ word: String) -> Bool {
    word.hasSuffix("mono") || word.hasSuffix("monospace") || word.hasPrefix("courier")
  }

  private static func scale(_ size: String) -> Double? {
    if let named = namedScales[size] { return named }
    let digits = size.prefix { $0.isASCII && ($0.isNumber || $0 == ".") }
    guard let number = Double(digits), number > 0 else { return nil }
    // The message is set at 14 pixels, which is 10.5 points. Pango counts 1024ths of a point.
    return switch size.dropFirst(digits.count) {
    case "%": number / 100
    case "em": number
    case "px": number / 14
    case "pt": number / 10.5
    case "": number / (number > 500 ? 1024 : 1) / 10.5
    default: nil
    }
  }

  private static let namedScales: [String: Double] = [
    "xx-small": 0.58, "x-small": 0.69, "small": 0.83, "smaller": 0.83, "medium": 1, "large": 1.2,
    "larger": 1.2, "x-large": 1.44, "xx-large": 1.73,
  ]
}
