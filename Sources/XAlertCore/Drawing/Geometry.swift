/// A position, with y growing downwards. One unit is one pixel at scale 1.
public struct Point: Hashable, Codable, Sendable {
  public var x: Double
  public var y: Double

  /// The top left corner.
  public static let zero: Point = Point(x: 0, y: 0)

  public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  /// This point, moved right by `x` and down by `y`.
  package func offsetBy(x: Double = 0, y: Double = 0) -> Point {
    Point(x: self.x + x, y: self.y + y)
  }
}

/// A width and a height.
public struct Size: Hashable, Codable, Sendable {
  public var width: Double
  public var height: Double

  /// No extent.
  public static let zero: Size = Size(width: 0, height: 0)

  public init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }
}

/// A rectangle that holds its top and left edges, but not its bottom and right ones.
public struct Rect: Hashable, Codable, Sendable {
  public var x: Double
  public var y: Double
  public var width: Double
  public var height: Double

  /// An empty rectangle at the origin.
  public static let zero: Rect = Rect(size: .zero)

  public init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  public init(origin: Point = .zero, size: Size) {
    self.init(x: origin.x, y: origin.y, width: size.width, height: size.height)
  }

  public var origin: Point { Point(x: x, y: y) }
  public var size: Size { Size(width: width, height: height) }
  package var maxX: Double { x + width }
  package var maxY: Double { y + height }
  public var center: Point { Point(x: x + width / 2, y: y + height / 2) }

  /// Whether `point` lies inside.
  public func contains(_ point: Point) -> Bool {
    point.x >= x && point.x < maxX && point.y >= y && point.y < maxY
  }

  /// This rectangle with every edge moved inwards. A negative amount grows it.
  public func inset(by amount: Double) -> Rect {
    Rect(x: x + amount, y: y + amount, width: width - 2 * amount, height: height - 2 * amount)
  }

  /// This rectangle, moved right by `x` and down by `y`.
  package func offsetBy(x: Double = 0, y: Double = 0) -> Rect {
    Rect(origin: origin.offsetBy(x: x, y: y), size: size)
  }
}

extension Comparable {
  /// The nearest value from `low` to `high`. If they cross, `low` wins.
  package func clamped(_ low: Self, _ high: Self) -> Self {
    max(low, min(self, high))
  }
}
