import XAlertCore

/// The measures that all blocks share.
enum Metrics {
  static let standardWidth: Double = 400
  static let padding: Double = 24
  /// The least width of content at which a panel is laid out as a wide one.
  static let leastWideWidth: Double = 480
  static let controlRadius: Double = 10
  /// The side of a checkbox or a radio button.
  static let markSize: Double = 18
}

extension TextStyle {
  static let oneLine: TextStyle = TextStyle(lineLimit: 1)
}

extension TextLayout {
  /// The height of one of its lines, which in Arabic or Japanese is more than in Latin.
  var lineHeight: Double { size.height / Double(max(1, lineCount)) }
}

extension Size {
  /// The largest size of these proportions that `room` holds, enlarged no more than `mostZoom`.
  func fitted(in room: Size, mostZoom: Double = .infinity) -> Size {
    let zoom = min(mostZoom, room.width / width, room.height / height)
    return Size(width: width * zoom, height: height * zoom)
  }
}

/// Leading is the left here. ``BlockEnvironment/mirrored(_:in:)`` turns a result round.
extension Rect {
  init(around centre: Point, size: Size) {
    self.init(origin: centre.offsetBy(x: -size.width / 2, y: -size.height / 2), size: size)
  }

  /// A square on whole units.
  init(around centre: Point, side: Double) {
    self = Rect(around: centre, size: Size(width: side, height: side)).aligned
  }

  /// This rectangle with its corner on whole units.
  var aligned: Rect { Rect(x: x.rounded(), y: y.rounded(), width: width, height: height) }

  /// This rectangle with its edges moved inwards.
  func trimmed(leading: Double = 0, trailing: Double = 0, top: Double = 0, bottom: Double = 0)
    -> Rect
  {
    Rect(
      x: x + leading, y: y + top, width: width - leading - trailing, height: height - top - bottom)
  }

  func trimmed(sides: Double) -> Rect { trimmed(leading: sides, trailing: sides) }

  /// The strip of this size along one edge, or across the middle.
  func leading(_ width: Double) -> Rect { Rect(x: x, y: y, width: width, height: height) }
  func trailing(_ width: Double) -> Rect { trimmed(leading: self.width - width) }
  func top(_ height: Double) -> Rect { Rect(x: x, y: y, width: width, height: height) }
  func bottom(_ height: Double) -> Rect { trimmed(top: self.height - height) }
  func middle(_ height: Double) -> Rect { top(height).offsetBy(y: (self.height - height) / 2) }

  /// The place of a mark or an icon at the start of this line.
  func leadingSquare(_ side: Double = Metrics.markSize) -> Rect {
    Rect(x: x, y: (center.y - side / 2).rounded(), width: side, height: side)
  }

  /// How far to scroll down until this shows in `viewport`, or its top does if it is too tall.
  func scrollDistance(into viewport: Rect) -> Double {
    min(y - viewport.y, max(0, maxY - viewport.maxY))
  }
}
