import XAlertCore

/// One piece of a ``Document``, ready to be drawn. Places are measured from its top left corner.
@MainActor
struct ShapedPiece {
  /// A part of its text that is shaped as one.
  struct Run {
    let layout: any TextLayout
    let origin: Point
    /// Which UTF-8 of the piece's text it shows.
    let range: Range<Int>
    /// With `nil`, it takes the block's.
    var color: Color?
  }

  /// Something that a click works, and that Tab stops at.
  struct Target {
    enum Kind {
      case link(String)
      case fold(isOpen: Bool)
    }

    let kind: Kind
    let label: String
    let areas: [Rect]
  }

  let text: String
  var height: Double = 0
  var runs: [Run] = []
  var targets: [Target] = []
  /// Fills, rules and marks, which lie beneath the text and are no part of it.
  var ornaments: [@MainActor (Pen, _ origin: Point) -> Void] = []

  var width: Double { runs.map { $0.origin.x + $0.layout.size.width }.max() ?? 0 }

  mutating func addFill(_ rect: Rect, radius: Double = 0, with color: Color) {
    ornaments.append { $0.fill(rect.offsetBy(x: $1.x, y: $1.y), radius: radius, with: color) }
  }

  mutating func addOutline(_ rect: Rect, radius: Double, with color: Color) {
    ornaments.append { $0.outline(rect.offsetBy(x: $1.x, y: $1.y), radius: radius, with: color) }
  }

  mutating func addLabel(_ label: any TextLayout, at point: Point, color: Color) {
    ornaments.append { $0.canvas.draw(label, at: point.offsetBy(x: $1.x, y: $1.y), color: color) }
  }

  /// Areas that touch on one line come as one, though their scripts differ.
  func rects(for range: Range<Int>) -> [Rect] {
    let areas = runs.filter { $0.range.overlaps(range) }.flatMap { run in
      run.layout.rects(for: range.clamped(to: run.range).shifted(by: -run.range.lowerBound))
        .map { $0.offsetBy(x: run.origin.x, y: run.origin.y) }
    }
    return areas.reduce(into: []) { joined, area in
      guard let last = joined.last, last.y == area.y, abs(area.x - last.maxX) < 1 else {
        return joined.append(area)
      }
      joined[joined.count - 1].width = area.maxX - last.x
    }
  }

  func caret(at offset: Int) -> Rect {
    guard let run = runs.last(where: { $0.range.lowerBound <= offset }) ?? runs.first else {
      return Rect(x: 0, y: 0, width: 0, height: height)
    }
    return run.layout.caret(at: offset - run.range.lowerBound)
      .offsetBy(x: run.origin.x, y: run.origin.y)
  }

  /// The caret position nearest to `point`.
  func offset(at point: Point) -> Int {
    guard point.y < height else { return text.utf8.count }
    let level = runs.map(\.origin.y).filter { $0 <= point.y }.max() ?? runs.first?.origin.y
    let line = runs.filter { $0.origin.y == level }.sorted { $0.origin.x < $1.origin.x }
    guard let run = line.last(where: { $0.origin.x <= point.x }) ?? line.first else { return 0 }
    let inner = Point(
      x: point.x - run.origin.x, y: (point.y - run.origin.y).clamped(0, run.layout.size.height - 1))
    let offset = run.range.lowerBound + run.layout.offset(at: inner)
    // A marker before the text is taken along from the margin.
    return offset == runs[0].range.lowerBound && inner.x < -4 ? 0 : offset
  }
}
