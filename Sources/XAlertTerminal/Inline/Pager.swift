import XAlertCore
import XAlertPanels

/// Which rows of a passage show. Only the pieces in view are wrapped.
@MainActor
struct Pager {
  /// A passage at one width, measured in rows.
  private struct Wrapped: PiecedText {
    let passage: Outline.Passage
    let width: Int

    var numbers: Range<Int> { passage.pieces }

    func height(of piece: Int) -> Double {
      numbers.contains(piece) ? Double(passage.lines(of: piece, width: width).count) : 0
    }
  }

  private(set) var hasMoreAbove: Bool = false
  private(set) var hasMoreBelow: Bool = false
  private var viewport: Viewport = Viewport()
  private var last: Wrapped?

  var isClipped: Bool { hasMoreAbove || hasMoreBelow }

  mutating func rows(of passage: Outline.Passage, width: Int, height: Int) -> [Line] {
    let text = Wrapped(passage: passage, width: width)
    (last, viewport.height, viewport.followsEnd) = (text, Double(height), passage.followsEnd)
    let top = viewport.top(in: text)
    var (rows, piece) = ([Line](), top.piece)
    while rows.count <= height, piece < passage.pieces.upperBound {
      let passed = piece == top.piece ? Int(top.offset) : 0
      rows += passage.lines(of: piece, width: width).dropFirst(passed)
      piece += 1
    }
    (hasMoreAbove, hasMoreBelow) = (top > text.start, rows.count > height)
    return Array(rows.prefix(height))
  }

  /// Returns whether the key has moved it.
  mutating func scroll(by press: KeyPress) -> Bool {
    guard let last, let distance = press.scrollDistance(line: 1, height: viewport.height),
      distance > 0 ? hasMoreBelow : hasMoreAbove
    else { return false }
    viewport.scroll(by: distance, in: last)
    return true
  }
}
