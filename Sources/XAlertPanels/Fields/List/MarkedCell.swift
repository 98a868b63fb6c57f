import XAlertCore

/// A cell's text, with the letters that a fuzzy filter matched set apart.
@MainActor
struct MarkedCell {
  /// More letters than any row has room for.
  private static let mostLetters: Int = 256

  private let text: String
  private let marks: [Range<Int>]

  /// A table's row is matched as a whole, so the marks depend on its other cells too.
  init(row: Int, column: Int, of list: AlertList, query: FuzzyQuery) {
    let columns = list.visibleColumns
    let cells = list.shownCells(ofRow: row, in: columns).map(\.printable)
    let place = columns.firstIndex(of: column) ?? 0
    let start = cells[..<place].reduce(0) { $0 + $1.utf8.count + 1 }
    text = cells[place]
    marks = query.marks(in: cells.joined(separator: " ")).map {
      $0.lowerBound - start..<$0.upperBound - start
    }
  }

  /// All of the text, with the marked letters underlined.
  var whole: StyledText {
    let own = marks.map { $0.clamped(to: 0..<text.utf8.count) }
    return StyledText(text, spans: own.map { StyledText.Span(.underline, range: $0) })
  }

  /// One line that fits `width`. If it must lose its middle, the cut spares the marks where it can.
  func layout(width: Double, in env: BlockEnvironment) -> any TextLayout {
    func shape(head: Substring, tail: Substring = "") -> any TextLayout {
      var line = StyledText(tail.isEmpty ? String(head) : "\(head)…\(tail)")
      let (length, shift) = (text.utf8.count, line.string.utf8.count - text.utf8.count)
      for (part, shift) in [(0..<head.utf8.count, 0), (length - tail.utf8.count..<length, shift)] {
        for mark in marks.map({ $0.clamped(to: part) }) where !mark.isEmpty {
          let range = mark.lowerBound + shift..<mark.upperBound + shift
          line.spans += [.init(.bold, range: range), .init(.color(env.theme.link), range: range)]
        }
      }
      return env.space.resources.layout(line, style: .oneLine, width: width)
    }
    let start = text.prefix(MarkedCell.mostLetters)
    if start.endIndex == text.endIndex, case let whole = shape(head: start), !whole.isTruncated {
      return whole
    }
    return env.fullest(of: 1..<max(1, start.count)) { count in
      let cuts = [count * 2 / 5, count / 8, count * 7 / 8].map {
        (head: text.prefix($0), tail: text.suffix(count - $0))
      }
      let cut = cuts.min { hiddenBytes($0) < hiddenBytes($1) } ?? cuts[0]
      return shape(head: cut.head, tail: cut.tail)
    }
  }

  private func hiddenBytes(_ cut: (head: Substring, tail: Substring)) -> Int {
    let start = cut.head.utf8.count
    let hidden = start..<max(start, text.utf8.count - cut.tail.utf8.count)
    return marks.reduce(0) { $0 + $1.clamped(to: hidden).count }
  }
}
