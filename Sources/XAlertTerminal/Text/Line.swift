import CXAlertTerminal
import Glibc
import XAlertCore
import XAlertPanels
import XAlertSupport

/// One row of styled characters. It can hold nothing that a terminal would act on.
struct Line: Equatable {
  struct Cell: Equatable {
    let character: Character
    /// How many columns it takes: one or two.
    let width: Int
    var style: Style

    /// `nil` for what takes no room. A break or a tab becomes a space.
    init?(_ given: Character, _ style: Style) {
      self.style = style
      if let byte = given.asciiValue, (0x20..<0x7F).contains(byte) {
        (character, width) = (given, 1)
        return
      }
      if given.isNewline || given == "\t" {
        (character, width) = (" ", 1)
        return
      }
      let scalars = given.unicodeScalars.lazy.filter { !$0.steersTerminal }.prefix(32)
      guard let shown = String(String.UnicodeScalarView(scalars)).first,
        shown.columns > 0
      else { return nil }
      (character, width) = (shown, shown.columns)
    }
  }

  private static let tabStop: Int = 8

  var cells: [Cell] = []

  init(cells: [Cell] = []) {
    self.cells = cells
  }

  init(_ text: String, _ style: Style = .plain) {
    self.init(StyledText(text), style)
  }

  /// All of `text` on one line.
  init(_ text: StyledText, _ style: Style = .plain) {
    self.init(joining: Line.paragraphs(of: text, style, keepsTabs: false), with: .space(1))
  }

  init(joining lines: [Line], with separator: Line) {
    cells = Array(lines.map(\.cells).joined(separator: separator.cells))
  }

  static func space(_ count: Int, _ style: Style = .plain) -> Line {
    Line(cells: Cell(" ", style).map { Array(repeating: $0, count: max(0, count)) } ?? [])
  }

  /// The lines of `text`. A link is followed by its address, since it cannot be clicked.
  static func paragraphs(
    of text: StyledText, _ style: Style, keepsTabs: Bool = true,
    restyle: (Style, _ offset: Int) -> Style = { style, _ in style }
  ) -> [Line] {
    let text = text.printable
    var (lines, offset) = ([Line()], 0)
    for character in text.string {
      let spans = text.spans.filter { $0.range.contains(offset) }
      let own = restyle(spans.reduce(style) { $0.adding(markup: $1.attribute) }, offset)
      offset += character.utf8.count
      let last = lines.count - 1
      if character.isNewline {
        lines.append(Line())
      } else if character == "\t", keepsTabs {
        lines[last] += .space(tabStop - lines[last].width % tabStop)
      } else if let cell = Cell(character, own) {
        lines[last].cells.append(cell)
      }
      for span in spans where span.range.upperBound <= offset {
        guard case .link(let address) = span.attribute, address.utf8.count != span.range.count
        else { continue }
        lines[last] += Line(" (\(address))", .quiet)
      }
    }
    return lines
  }

  static func + (left: Line, right: Line) -> Line { Line(cells: left.cells + right.cells) }
  static func += (left: inout Line, right: Line) { left.cells += right.cells }

  var width: Int { cells.reduce(0) { $0 + $1.width } }

  func padded(to width: Int) -> Line { self + .space(width - self.width) }

  /// As many of the first cells as fit.
  func prefix(width: Int) -> Line {
    Line(cells: Line.fitting(cells, in: width))
  }

  func suffix(width: Int) -> Line {
    Line(cells: Line.fitting(cells.reversed(), in: width).reversed())
  }

  private static func fitting(_ cells: some Sequence<Cell>, in width: Int) -> [Cell] {
    var used = 0
    return cells.prefix {
      used += $0.width
      return used <= width
    }
  }

  /// At most `width` columns. With `keepsEnd` it loses its middle, since paths differ at the end.
  func cut(to width: Int, with ellipsis: String, keepsEnd: Bool = false) -> Line {
    guard self.width > width else { return self }
    guard width > 0 else { return Line() }
    let head = prefix(width: keepsEnd ? (width - 1) * 2 / 5 : width - 1)
    let tail = keepsEnd ? suffix(width: width - 1 - head.width) : Line()
    return head + Line(ellipsis, .quiet) + tail
  }

  /// Breaks at a space or beside a wide character where it can, unless `anywhere`.
  func wrapped(to width: Int, anywhere: Bool = false) -> [Line] {
    var (lines, start) = ([Line](), 0)
    while true {
      var (end, used) = (start, 0)
      while end < cells.count, end == start || used + cells[end].width <= width {
        used += cells[end].width
        end += 1
      }
      guard end < cells.count else { return lines + [Line(cells: Array(cells[start...]))] }
      if !anywhere { end = (start + 1...end).last(where: mayBreak) ?? end }
      lines.append(Line(cells: Array(cells[start..<end])))
      start = end
      while !anywhere, start < cells.count, cells[start].character == " " { start += 1 }
      if start == cells.count { return lines }
    }
  }

  private func mayBreak(before place: Int) -> Bool {
    let (previous, next) = (cells[place - 1], cells[place])
    return previous.character == " " || next.character == " "
      || (previous.width + next.width > 2 && !next.character.isPunctuation)
  }
}

extension Unicode.Scalar {
  /// Control characters, and the marks that turn round the text after them.
  fileprivate var steersTerminal: Bool {
    value < 0x20 || (0x7F..<0xA0).contains(value) || (0x2028...0x202E).contains(value)
      || (0x2066...0x2069).contains(value)
  }
}

extension Character {
  nonisolated(unsafe) private static let unicode: locale_t? = newlocale(
    1 << LC_CTYPE, "C.UTF-8", nil)

  /// The columns that it takes, by the table that terminals use.
  fileprivate var columns: Int {
    let before = uselocale(Character.unicode)
    defer { uselocale(before) }
    let sum = unicodeScalars.reduce(0) { $0 + abs(Int(wcwidth(wchar_t($1.value)))) }
    return sum == 1 && unicodeScalars.contains("\u{FE0F}") ? 2 : min(sum, 2)
  }
}
