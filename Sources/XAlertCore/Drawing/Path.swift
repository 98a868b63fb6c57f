/// An outline to fill, stroke or clip to.
public struct Path: Hashable, Sendable {
  package enum Element: Hashable, Sendable {
    case move(Point)
    case line(Point)
    case curve(Point, Point, Point)
    case arc(centre: Point, radius: Double, start: Double, end: Double)
    case close
    case roundedRect(Rect, radius: Double)
  }

  package private(set) var elements: [Element] = []

  /// An empty path.
  public init() {}

  /// A rectangle whose edges land on whole pixels at any scale, so that it stays sharp.
  /// A radius of half the shorter side or more gives a pill or a circle.
  public init(_ rect: Rect, radius: Double = 0) {
    elements = [.roundedRect(rect, radius: radius)]
  }

  /// Straight lines through `points`.
  public init(through points: [Point]) {
    elements = points.enumerated().map { $0.offset == 0 ? .move($0.element) : .line($0.element) }
  }

  /// Starts a new outline at `point`.
  public mutating func move(to point: Point) { elements.append(.move(point)) }

  /// Adds a straight line.
  public mutating func line(to point: Point) { elements.append(.line(point)) }

  /// Adds a cubic Bézier curve.
  public mutating func curve(to point: Point, control1: Point, control2: Point) {
    elements.append(.curve(control1, control2, point))
  }

  /// Adds part of a circle, and a line to its start if an outline has begun. Angles are in degrees,
  /// clockwise from three o'clock. It runs anticlockwise if `end` is less than `start`.
  public mutating func arc(around centre: Point, radius: Double, from start: Double, to end: Double)
  {
    elements.append(.arc(centre: centre, radius: radius, start: start, end: end))
  }

  /// Joins the current outline to its start.
  public mutating func close() { elements.append(.close) }
}
