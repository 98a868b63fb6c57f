/// How a piece of text is set. The family is the desktop's, or the alert's `font`.
public struct TextStyle: Hashable, Sendable {
  /// The thickness of the strokes.
  public enum Weight: Int, Sendable {
    case regular = 400
    case medium = 500
    case semibold = 600
  }

  /// Where lines sit in the width. Leading is the right for right-to-left text.
  public enum Alignment: Sendable {
    case leading
    case center
  }

  /// A side of the width that text is set in.
  package enum Edge: Sendable {
    case left, right
  }

  /// The size beside a message text of 14. A larger desktop font raises all sizes alike.
  public var size: Double
  public var weight: Weight
  public var alignment: Alignment
  public var isMonospaced: Bool
  /// The most lines to show before an ellipsis. With 1, line breaks show as symbols.
  public var lineLimit: Int?
  /// The leading edge of every paragraph, whichever way it reads. With `nil`, each has its own.
  package var leadingEdge: Edge?

  public init(
    size: Double = 14, weight: Weight = .regular, alignment: Alignment = .leading,
    isMonospaced: Bool = false, lineLimit: Int? = nil
  ) {
    self.size = size
    self.weight = weight
    self.alignment = alignment
    self.isMonospaced = isMonospaced
    self.lineLimit = lineLimit
  }
}

/// Shaped text. Offsets count UTF-8 bytes, and points are relative to its top left corner.
@MainActor
public protocol TextLayout: AnyObject {
  /// The width of the longest line, and the height of all lines.
  var size: Size { get }
  /// The number of lines after wrapping.
  var lineCount: Int { get }
  /// Whether the first line reads from right to left.
  var isRightToLeft: Bool { get }
  /// Whether a line limit cut the text short.
  var isTruncated: Bool { get }

  /// The caret position nearest to `point`.
  func offset(at point: Point) -> Int

  /// The caret before the character at `offset`. Its width is zero.
  func caret(at offset: Int) -> Rect

  /// The caret position one step to the right or left on the screen, which bidi text needs.
  func offset(beside offset: Int, toTheRight: Bool) -> Int

  /// The areas that `range` covers.
  func rects(for range: Range<Int>) -> [Rect]
}
