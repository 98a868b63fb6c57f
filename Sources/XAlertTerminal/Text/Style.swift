import XAlertCore
import XAlertPanels

/// How a character is set.
struct Style: Hashable {
  enum Ink: Hashable {
    case accent, error, warning, success, grey
    case onAccent, button, onButton
    case exact(Color)
  }

  /// The numbers are those of ECMA-48's "select graphic rendition".
  enum Effect: Int, CaseIterable {
    case bold = 1
    case faint = 2
    case italic = 3
    case underline = 4
    case reverse = 7
    case strikethrough = 9
  }

  static let plain: Style = Style()
  static let bold: Style = Style(.bold)
  static let quiet: Style = Style(.faint)
  static let accent: Style = Style(ink: .accent)

  var ink: Ink?
  var fill: Ink?
  private var effects: Int = 0

  init(_ effects: Effect..., ink: Ink? = nil, fill: Ink? = nil) {
    (self.ink, self.fill) = (ink, fill)
    for effect in effects { self = adding(effect) }
  }

  init(_ tone: Outline.Tone) {
    self =
      switch tone {
      case .quiet: .quiet
      case .warning: Style(ink: .warning)
      case .error: Style(ink: .error)
      case .question: .plain
      }
  }

  func has(_ effect: Effect) -> Bool { effects & 1 << effect.rawValue != 0 }

  func adding(_ effect: Effect) -> Style {
    var style = self
    style.effects |= 1 << effect.rawValue
    return style
  }

  func adding(markup attribute: StyledText.Attribute) -> Style {
    var style = self
    switch attribute {
    case .bold: return adding(.bold)
    case .italic: return adding(.italic)
    case .underline, .link: return adding(.underline)
    case .strikethrough: return adding(.strikethrough)
    case .code: style.ink = .accent
    // The terminal's background is not known, and black or white text may vanish in it.
    case .color(let color):
      let parts = [color.red, color.green, color.blue]
      if (parts.max() ?? 0) - (parts.min() ?? 0) > 0.15 { style.ink = .exact(color) }
    default: break
    }
    return style
  }
}
