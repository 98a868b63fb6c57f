/// What content draws on. The origin is the panel's top left corner.
@MainActor
public protocol Canvas {
  /// Fills the inside of `path`.
  func fill(_ path: Path, with color: Color)

  /// Fills the inside of `path` with `colors`, which blend at even steps from `start` to `end`.
  func fill(_ path: Path, blending colors: [Color], from start: Point, to end: Point)

  /// Draws a line along `path`, with round ends and joins.
  func stroke(_ path: Path, with color: Color, width: Double)

  /// Draws a sharp border just inside `rect`, a whole number of pixels wide.
  func outline(_ rect: Rect, radius: Double, with color: Color, width: Double)

  /// Draws text with its top left corner at `origin`. Spans with their own colour keep it.
  func draw(_ text: any TextLayout, at origin: Point, color: Color)

  /// Draws `image` scaled to fill `rect`.
  func draw(_ image: any Image, in rect: Rect)

  /// Runs `body`, which can then draw only inside `path`.
  func clip(to path: Path, _ body: () -> Void)
  /// Runs `body`, whose drawing is moved, turned or scaled. Calls can be nested.
  func transform(by transform: CanvasTransform, _ body: () -> Void)
}

/// A change to where drawing lands.
public enum CanvasTransform: Hashable, Sendable {
  /// Right and down. Unless the canvas is turned or scaled, it moves by whole pixels.
  case translation(x: Double, y: Double)
  /// Clockwise.
  case rotation(degrees: Double, around: Point = .zero)
  /// A negative factor mirrors. With 0, nothing is drawn.
  case scale(x: Double, y: Double, around: Point = .zero)
}

/// A decoded picture, made by ``Resources/image(_:fitting:)``.
@MainActor
public protocol Image: AnyObject {
  /// The size to draw it at, in units: within the size that was asked for, with the picture's own
  /// proportions, and the same at any scale. Drawings and theme icons grow to fit; others never do.
  var size: Size { get }
}

/// Where a picture comes from.
public enum ImageSource: Hashable, Codable, Sendable {
  /// An image file.
  case file(String)
  /// A name from the desktop's icon theme.
  case named(String)
  /// Rows of red, green, blue and straight alpha bytes, with no padding.
  case pixels(width: Int, height: Int, rgba: [UInt8])
}

/// The fonts and pictures of the screen that an alert is on.
@MainActor
public protocol Resources {
  /// Shapes `text`, and wraps it to `width` if one is given.
  func layout(_ text: StyledText, style: TextStyle, width: Double?) -> any TextLayout

  /// Loads a picture that will be drawn no larger than `size`.
  /// One that is missing or broken gives a warning and `nil`, since the alert must still show.
  func image(_ source: ImageSource, fitting size: Size) -> (any Image)?
}
