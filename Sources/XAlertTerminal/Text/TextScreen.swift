import XAlertCore
import XAlertPanels

/// A terminal has no fonts, no pictures and no size in units, so no panel is laid out for it.
/// A view fits the panel's outline to the rows and columns.
struct TextScreen: TextOnlyResources {
  static var screen: AlertScreen {
    AlertScreen(size: .zero, resources: TextScreen(), isAnimated: false)
  }

  func layout(_ text: StyledText, style: TextStyle, width: Double?) -> any TextLayout {
    UnshapedText(text.string)
  }

  func image(_ source: ImageSource, fitting size: Size) -> (any Image)? { nil }
}

/// Takes a panel's outline. Text that is drawn over the panel, as its notice is, goes below it.
final class TextCanvas: OutlineCanvas {
  private(set) var outline: Outline?
  private(set) var notice: String?

  func take(_ outline: Outline) { self.outline = outline }

  func draw(_ text: any TextLayout, at origin: Point, color: Color) {
    notice = (text as? UnshapedText)?.text
  }

  func clip(to path: Path, _ body: () -> Void) { body() }
  func fill(_ path: Path, with color: Color) {}
  func stroke(_ path: Path, with color: Color, width: Double) {}
  func outline(_ rect: Rect, radius: Double, with color: Color, width: Double) {}
  func draw(_ image: any Image, in rect: Rect) {}
}

/// Words on their way to a ``TextCanvas``. They take no room.
private final class UnshapedText: TextLayout {
  let text: String
  let size: Size = .zero
  let lineCount: Int = 1
  let isRightToLeft: Bool = false
  let isTruncated: Bool = false

  init(_ text: String) {
    self.text = text
  }

  func offset(at point: Point) -> Int { 0 }
  func caret(at offset: Int) -> Rect { .zero }
  func offset(beside offset: Int, toTheRight: Bool) -> Int { offset }
  func rects(for range: Range<Int>) -> [Rect] { [] }
}
