import XAlertCore
import XAlertPanels

/// A terminal has no fonts, no pictures and no size in units, so no panel is laid out for it.
/// A view fits the panel's outline to the rows and columns.
struct TextScreen: TextOnlyResources, ScreenResources {
  static var screen: AlertScreen {
    AlertScreen(size: .zero, resources: TextScreen(), isAnimated: false)
  }

  func layout(_ text: StyledText, style: TextStyle, width: Double?) -> any TextLayout {
    UnshapedText()
  }

  func image(_ source: ImageSource, fitting size: Size) -> (any Image)? { nil }
  func png(of panel: PanelDrawing, mode: AlertSettings.Mode) -> [UInt8]? { nil }
  func still(of panel: PanelDrawing) -> (any PanelStill)? { nil }
}

/// Takes a panel's outline.
final class TextCanvas: OutlineCanvas {
  private(set) var outline: Outline?

  func take(_ outline: Outline) { self.outline = outline }

  func draw(_ text: any TextLayout, at origin: Point, color: Color) {}
  func clip(to path: Path, _ body: () -> Void) { body() }
  func transform(by transform: CanvasTransform, _ body: () -> Void) { body() }
  func fill(_ path: Path, with color: Color) {}
  func fill(_ path: Path, blending colors: [Color], from start: Point, to end: Point) {}
  func stroke(_ path: Path, with color: Color, width: Double) {}
  func outline(_ rect: Rect, radius: Double, with color: Color, width: Double) {}
  func draw(_ image: any Image, in rect: Rect) {}
}

/// Words that take no room.
private final class UnshapedText: TextLayout {
  let size: Size = .zero
  let lineCount: Int = 1
  let isRightToLeft: Bool = false
  let isTruncated: Bool = false

  func offset(at point: Point) -> Int { 0 }
  func caret(at offset: Int) -> Rect { .zero }
  func offset(beside offset: Int, toTheRight: Bool) -> Int { offset }
  func rects(for range: Range<Int>) -> [Rect] { [] }
}
