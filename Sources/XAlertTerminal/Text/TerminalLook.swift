import XAlertCore
import XAlertPanels
import XAlertSupport

/// What a terminal can show, by what its variables say.
package struct TerminalLook: Sendable {
  enum Depth: Comparable {
    case none, basic, indexed, direct
  }

  /// Whether it cannot move its cursor.
  let isDumb: Bool
  let depth: Depth
  let charset: Charset
  /// Whether it has symbols and lines. The kernel's console has only a few.
  let hasSymbols: Bool

  package init(_ environment: Environment, charset: Charset = .current) {
    let name = environment["TERM"] ?? "dumb"
    self.charset = charset
    isDumb = name == "dumb" || name == "unknown"
    hasSymbols = charset.isUTF8 && !isDumb && name != "linux" && !name.hasPrefix("vt")
    depth =
      if isDumb || environment["NO_COLOR"] != nil {
        .none
      } else if ["truecolor", "24bit"].contains(environment["COLORTERM"]) {
        .direct
      } else {
        name.hasSuffix("256color") || name.hasPrefix("xterm-") ? .indexed : .basic
      }
  }

  func symbol(_ symbol: String, or plain: String) -> String { hasSymbols ? symbol : plain }

  var ellipsis: String { symbol("…", or: "~") }
  var separator: String { symbol(" · ", or: " - ") }

  /// What has the focus.
  func lit(_ fill: Style.Ink = .accent) -> Style {
    depth == .none ? Style(.bold, .reverse) : Style(.bold, ink: .onAccent, fill: fill)
  }

  func mark(for icon: AlertIcon, isDestructive: Bool = false) -> Line {
    let (text, ink): (String, Style.Ink) =
      switch icon {
      case .question: ("?", .accent)
      case .warning: ("!", isDestructive ? .error : .warning)
      case .error: (symbol("✗", or: "x"), .error)
      case .success: (symbol("✓", or: "+"), .success)
      default: (symbol("●", or: "*"), .accent)
      }
    return Line(text, Style(.bold, ink: ink))
  }

  /// The only way in which text reaches the terminal.
  func bytes(of line: Line) -> [UInt8] {
    var (text, current) = ("", Style.plain)
    for cell in line.cells {
      if !isDumb, cell.style != current {
        text += rendition(of: cell.style)
        current = cell.style
      }
      text +=
        canShow(cell.character) ? String(cell.character) : String(repeating: "?", count: cell.width)
    }
    return charset.encode(current == .plain ? text : text + rendition(of: .plain))
  }

  /// What a legacy set lacks would go out as UTF-8, some of whose bytes are controls there.
  func canShow(_ character: Character) -> Bool {
    charset.isUTF8 || character.isASCII
      || charset.encode(String(character)) != Array(character.utf8)
  }

  private func rendition(of style: Style) -> String {
    var (style, effects) = (style, Style.Effect.allCases.filter(style.has).map(\.rawValue))
    // On a light background, some terminals make faint text darker.
    if depth >= .indexed, style.has(.faint) {
      style.ink = .grey
      effects.removeAll { $0 == Style.Effect.faint.rawValue }
    }
    let codes =
      [0] + effects + self.codes(for: style.ink, base: 30) + self.codes(for: style.fill, base: 40)
    return "\u{1B}[" + codes.map(String.init).joined(separator: ";") + "m"
  }

  /// The indexed colours can be read on a light background and on a dark one.
  private func codes(for ink: Style.Ink?, base: Int) -> [Int] {
    guard let ink, depth != .none else { return [] }
    let (basic, indexed): (Int, Int)
    switch ink {
    case .accent: (basic, indexed) = base == 30 ? (6, 69) : (4, 26)
    case .error: (basic, indexed) = (1, base == 30 ? 203 : 160)
    case .warning: (basic, indexed) = (3, 172)
    case .success: (basic, indexed) = (2, 35)
    case .grey: (basic, indexed) = (7, 244)
    case .onAccent: (basic, indexed) = (7, 231)
    case .button: (basic, indexed) = (0, 238)
    case .onButton: (basic, indexed) = (7, 253)
    case .exact(let color):
      func parts(upTo top: Double) -> [Int] {
        [color.red, color.green, color.blue].map { Int(($0.clamped(0, 1) * top).rounded()) }
      }
      if depth == .direct { return [base + 8, 2] + parts(upTo: 255) }
      basic = parts(upTo: 1).reversed().reduce(0) { $0 * 2 + $1 }
      indexed = 16 + parts(upTo: 255).reduce(0) { $0 * 6 + ($1 < 48 ? 0 : max(1, ($1 - 35) / 40)) }
    }
    return depth == .basic ? [base + basic] : [base + 8, 5, indexed]
  }
}
