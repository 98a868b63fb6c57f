import AlertCore
import AlertPanels

/// What a panel is laid out on for a terminal: a screen with room for everything, and no fonts.
/// The view fits the outline to the real size.
struct TextScreen: TextOnlyResources {
  static var screen: AlertScreen {
    AlertScreen(
      size: Size(width: 1600, height: 100_000), resources: TextScreen(), isAnimated: false)
  }

  func layout(_ text: StyledText, style: TextStyle, width: Double?) -> any TextLayout {
    UnwrappedLayout(text.string)
  }

  func image(_ source: ImageSource, fitting size: Size) -> (any Image)? { nil }
}

/// Takes a panel's outline. Text that is drawn over the panel, as its notice is, goes below it.
final class TextCanvas: OutlineCanvas {
  private(set) var outline: Outline?
  private(set) var notice: String?

  func take(_ outline: Outline) { self.outline = outline }

  func draw(_ text: any TextLayout, at origin: Point, color: Color) {
    notice = (text as? UnwrappedLayout)?.text
  }

  func clip(to path: Path, _ body: () -> Void) { body() }
  func fill(_ path: Path, with color: Color) {}
  func stroke(_ path: Path, with color: Color, width: Double) {}
  func outline(_ rect: Rect, radius: Double, with color: Color, width: Double) {}
  func draw(_ image: any Image, in rect: Rect) {}
}

/// Characters in a grid, which is all that an editor needs to move its caret.
private final class UnwrappedLayout: TextLayout {
  /// So narrow that no line reaches the edge of a field.
  private static let cell: Size = Size(width: 1.0 / 64, height: 20)

  let text: String
  let isRightToLeft: Bool = false
  let isTruncated: Bool = false

  /// For each line, the offset of each character and of its end.
  private lazy var lines: [[Int]] = {
    var (lines, offset) = ([[0]], 0)
    for character in text {
      offset += character.utf8.count
      character.isNewline ? lines.append([offset]) : lines[lines.count - 1].append(offset)
    }
    return lines
  }()

  init(_ text: String) {
    self.text = text
  }

  var lineCount: Int { text.utf8.count { $0 == 0x0A } + 1 }
  var size: Size { Size(width: 64, height: Double(lineCount) * UnwrappedLayout.cell.height) }

  func offset(at point: Point) -> Int {
    let line = lines[Int(point.y / UnwrappedLayout.cell.height).clamped(0, lines.count - 1)]
    return line[Int((point.x / UnwrappedLayout.cell.width).rounded()).clamped(0, line.count - 1)]
  }

  func caret(at offset: Int) -> Rect {
    let row = lines.lastIndex { $0[0] <= offset } ?? 0
    let (column, cell) = (lines[row].lastIndex { $0 <= offset } ?? 0, UnwrappedLayout.cell)
    return Rect(
      x: Double(column) * cell.width, y: Double(row) * cell.height, width: 0, height: cell.height)
  }

  func offset(beside offset: Int, toTheRight: Bool) -> Int {
    let all = lines.joined()
    return (toTheRight ? all.first { $0 > offset } : all.reversed().first { $0 < offset }) ?? offset
  }

  func rects(for range: Range<Int>) -> [Rect] { [] }
}
