/// An outline to fill, stroke or clip to.
public struct Path: Hashable, Sendable {
  package enum Element: Hashable, Sendable {
    case move(Point)
    case line(Point)
    case curve(Point, Point, Point)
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

  /// This path, moved right by `x` and down by `y`.
  package func offsetBy(x: Double = 0, y: Double = 0) -> Path {
    func moved(_ point: Point) -> Point { point.offsetBy(x: x, y: y) }
    var path = Path()
    path.elements = elements.map { element in
      switch element {
      case .move(let point): .move(moved(point))
      case .line(let point): .line(moved(point))
      case .curve(let first, let second, let end): .curve(moved(first), moved(second), moved(end))
      case .close: .close
      case .roundedRect(let rect, let radius):
        .roundedRect(rect.offsetBy(x: x, y: y), radius: radius)
      }
    }
    return path
  }

  /// Joins the current outline to its start.
  public mutating func close() { elements.append(.close) }
}
