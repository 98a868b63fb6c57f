import XAlertCore

/// A place in a long text: a piece, and a distance below its top.
package struct TextAnchor: Comparable {
  package var piece: Int
  package var offset: Double

  package init(piece: Int = 0, offset: Double = 0) { (self.piece, self.offset) = (piece, offset) }

  package static func < (left: TextAnchor, right: TextAnchor) -> Bool {
    (left.piece, left.offset) < (right.piece, right.offset)
  }
}

/// Text of any length, whose pieces are measured only when they come near the view.
@MainActor
package protocol PiecedText {
  var numbers: Range<Int> { get }
  func height(of piece: Int) -> Double
  /// `piece`, or if that is folded away the nearest that shows, which may be one past the last.
  func shown(_ piece: Int, forward: Bool) -> Int
}

extension PiecedText {
  package func shown(_ piece: Int, forward: Bool) -> Int { piece }

  package var start: TextAnchor { TextAnchor(piece: numbers.lowerBound) }

  /// The anchor `distance` further down, or up if negative. It stops at the start and at the end.
  package func move(_ origin: TextAnchor, by distance: Double) -> TextAnchor {
    let numbers = numbers
    var (piece, offset) = (origin.piece, origin.offset + distance)
    while offset < 0, piece > numbers.lowerBound {
      piece = shown(piece - 1, forward: false)
      offset += height(of: piece)
    }
    while case let next = shown(piece + 1, forward: true), next < numbers.upperBound,
      case let height = height(of: piece), offset >= height
    {
      (piece, offset) = (next, offset - height)
    }
    return TextAnchor(piece: piece, offset: min(max(0, offset), height(of: piece)))
  }

  /// The anchor that shows the last line at the bottom of `height`.
  func end(showing height: Double) -> TextAnchor {
    guard let last = numbers.last.map({ shown($0, forward: false) }) else { return start }
    return move(TextAnchor(piece: last), by: self.height(of: last) - height)
  }
}

/// Which part of a text shows, on a panel or on a terminal. The text may grow, or lose its start.
@MainActor
package struct Viewport {
  package var height: Double = 0
  /// Whether it stays at the end, unless the user has scrolled away from there.
  package var followsEnd: Bool = false
  /// Where the user has scrolled to.
  private var chosen: TextAnchor?

  package init() {}

  package func top(in text: some PiecedText) -> TextAnchor {
    guard let chosen else { return followsEnd ? text.end(showing: height) : text.start }
    // The end is looked up only once the text has moved, since that measures the last piece.
    guard chosen > text.start else { return text.start }
    let end = text.end(showing: height)
    return chosen < end ? min(text.move(chosen, by: 0), end) : end
  }

  /// An infinite distance goes all the way.
  package mutating func scroll(by distance: Double, in text: some PiecedText) {
    guard distance.isFinite else {
      return scroll(to: distance < 0 ? text.start : text.end(showing: height), in: text)
    }
    scroll(to: text.move(top(in: text), by: distance.rounded()), in: text)
  }

  package mutating func scroll(to anchor: TextAnchor, in text: some PiecedText) {
    let end = text.end(showing: height)
    chosen = followsEnd && anchor >= end ? nil : min(anchor, end)
  }
}

extension KeyPress {
  /// How far this key scrolls a view of `height` whose lines are `line` apart, if it does.
  package func scrollDistance(line: Double, height: Double) -> Double? {
    let page = max(line, height - line)
    return [
      .up: -line, .down: line, .pageUp: -page, .pageDown: page, .home: -.infinity, .end: .infinity,
    ][key]
  }
}
