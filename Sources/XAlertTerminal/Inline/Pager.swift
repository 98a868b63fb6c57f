import XAlertCore
import XAlertPanels

/// Which rows of a passage show. Only the pieces in view are wrapped.
@MainActor
struct Pager {
  /// A passage at one width, measured in rows.
  private struct Wrapped: PiecedText {
    let passage: Outline.Passage
    let width: Int
    let look: TerminalLook

    var numbers: Range<Int> { passage.pieces }

    func height(of piece: Int) -> Double {
      numbers.contains(piece) ? Double(lines(of: piece).count) : 0
    }

    func lines(of piece: Int) -> [Line] { passage.lines(of: piece, width: width, look: look) }
  }

  private(set) var hasMoreAbove: Bool = false
  private(set) var hasMoreBelow: Bool = false
  /// What the passage says of the rows that do not show.
  private(set) var note: String?
  private var viewport: Viewport = Viewport()
  private var last: Wrapped?
  private var wholeText: Wrapped?
  /// While only the headings show, the place to go back to in the whole text.
  private var unfolded: Viewport?

  var isClipped: Bool { hasMoreAbove || hasMoreBelow }
  var canFold: Bool { !headings.isEmpty }
  private var headings: [Int] { wholeText?.passage.headings ?? [] }

  mutating func rows(of whole: Outline.Passage, width: Int, height: Int, look: TerminalLook)
    -> [Line]
  {
    let earlierMatch = wholeText?.passage.match
    // A match must show, and so must a text that has changed.
    if whole.headings != headings || whole.match != earlierMatch, unfolded != nil { toggleFold() }
    let passage = unfolded == nil ? whole : whole.folded
    let text = Wrapped(passage: passage, width: width, look: look)
    wholeText = Wrapped(passage: whole, width: width, look: look)
    (last, viewport.height, viewport.followsEnd) = (text, Double(height), passage.followsEnd)
    if let match = passage.match, match != earlierMatch, passage.pieces.contains(match.piece) {
      let row = text.lines(of: match.piece).firstIndex {
        $0.cells.contains { $0.style == .currentMatch }
      }
      let place = TextAnchor(piece: match.piece, offset: Double(row ?? 0))
      viewport.scroll(to: text.move(place, by: -Double(min(2, height / 3))), in: text)
    }
    let top = viewport.top(in: text)
    var (rows, piece, shares) = ([Line](), top.piece, [(piece: Int, share: Double)]())
    while rows.count <= height, piece < passage.pieces.upperBound {
      let all = text.lines(of: piece)
      let rest = all.dropFirst(piece == top.piece ? Int(top.offset) : 0)
      shares.append((piece, Double(min(rest.count, height - rows.count)) / Double(all.count)))
      rows += rest
      piece += 1
    }
    note = passage.outOfView(shares)
    (hasMoreAbove, hasMoreBelow) = (top > text.start, rows.count > height)
    return Array(rows.prefix(height))
  }

  /// Returns whether the key has moved it.
  mutating func scroll(by press: KeyPress) -> Bool {
    guard let last, let distance = press.scrollDistance(line: 1, height: viewport.height),
      distance > 0 ? hasMoreBelow : hasMoreAbove
    else { return false }
    viewport.scroll(by: distance, in: last)
    if let wholeText, unfolded != nil {
      let heading = TextAnchor(piece: headings[viewport.top(in: last).piece], offset: 0)
      unfolded?.scroll(to: heading, in: wholeText)
    }
    return true
  }

  /// Leaves only the headings. The whole text comes back where it was, or at the top heading if
  /// those were scrolled.
  mutating func toggleFold() {
    guard let place = unfolded.take() else {
      if canFold { unfolded = exchange(&viewport, with: Viewport()) }
      return
    }
    viewport = place
  }
}
