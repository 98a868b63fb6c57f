import AlertCore
import AlertPanels

/// Which rows of a passage show. Only the pieces in view are wrapped.
@MainActor
struct Pager {
  private struct Anchor: Comparable {
    var piece: Int
    var row: Int = 0

    static func < (left: Anchor, right: Anchor) -> Bool {
      (left.piece, left.row) < (right.piece, right.row)
    }
  }

  private(set) var hasMoreAbove: Bool = false
  private(set) var hasMoreBelow: Bool = false
  /// Where the user has scrolled to.
  private var chosen: Anchor?
  private var last: (passage: Outline.Passage, width: Int, height: Int, top: Anchor)?

  var isClipped: Bool { hasMoreAbove || hasMoreBelow }

  mutating func rows(of passage: Outline.Passage, width: Int, height: Int) -> [Line] {
    let start = Anchor(piece: passage.pieces.lowerBound)
    last = (passage, width, height, start)
    let top = chosen.map { max(start, min($0, end)) } ?? (passage.followsEnd ? end : start)
    last?.top = top
    var (rows, piece) = ([Line](), top.piece)
    while rows.count <= height, piece < passage.pieces.upperBound {
      rows += passage.lines(of: piece, width: width).dropFirst(piece == top.piece ? top.row : 0)
      piece += 1
    }
    (hasMoreAbove, hasMoreBelow) = (top > start, rows.count > height)
    return Array(rows.prefix(height))
  }

  /// Returns whether the key has moved it.
  mutating func scroll(by key: KeyPress.Key) -> Bool {
    guard let (passage, _, height, top) = last else { return false }
    let isDown = [.down, .pageDown, .end].contains(key)
    guard isDown ? hasMoreBelow : hasMoreAbove else { return false }
    let distance = key == .up || key == .down ? 1 : max(1, height - 1)
    let next =
      key == .home
      ? Anchor(piece: passage.pieces.lowerBound)
      : key == .end ? end : move(top, by: isDown ? distance : -distance)
    chosen = passage.followsEnd && next >= end ? nil : next
    return true
  }

  private var end: Anchor {
    last.map { move(Anchor(piece: $0.passage.pieces.upperBound), by: -$0.height) }
      ?? Anchor(piece: 0)
  }

  private func move(_ origin: Anchor, by distance: Int) -> Anchor {
    guard let (passage, width, _, _) = last else { return origin }
    var (piece, row) = (origin.piece, origin.row + distance)
    while row < 0, piece > passage.pieces.lowerBound {
      piece -= 1
      row += passage.lines(of: piece, width: width).count
    }
    while piece < passage.pieces.upperBound,
      case let count = passage.lines(of: piece, width: width).count, row >= count
    {
      (piece, row) = (piece + 1, row - count)
    }
    return Anchor(piece: piece, row: max(0, row))
  }
}
