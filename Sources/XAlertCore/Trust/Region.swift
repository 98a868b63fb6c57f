/// An area made of rectangles that do not overlap.
struct Region: Hashable, Sendable {
  private(set) var rects: [Rect] = []

  /// The part of `rect` that lies in any of `areas`, which may overlap.
  init(_ rect: Rect, within areas: [Rect]) {
    rects = [rect]
    self = subtracting(subtracting(areas).rects)
  }

  init(parts: [Rect]) { rects = parts }

  var area: Double { rects.reduce(0) { $0 + $1.width * $1.height } }

  func contains(_ point: Point) -> Bool { rects.contains { $0.contains(point) } }

  func subtracting(_ holes: [Rect]) -> Region {
    var rest = self
    for hole in holes { rest.rects = rest.rects.flatMap { Region.pieces(of: $0, around: hole) } }
    return rest
  }

  private static func pieces(of rect: Rect, around hole: Rect) -> [Rect] {
    let (left, right) = (max(rect.x, hole.x), min(rect.maxX, hole.maxX))
    let (top, bottom) = (max(rect.y, hole.y), min(rect.maxY, hole.maxY))
    guard left < right, top < bottom else { return [rect] }
    return [
      Rect(x: rect.x, y: rect.y, width: rect.width, height: top - rect.y),
      Rect(x: rect.x, y: bottom, width: rect.width, height: rect.maxY - bottom),
      Rect(x: rect.x, y: top, width: left - rect.x, height: bottom - top),
      Rect(x: right, y: top, width: rect.maxX - right, height: bottom - top),
    ].filter { $0.width > 0.001 && $0.height > 0.001 }
  }
}
