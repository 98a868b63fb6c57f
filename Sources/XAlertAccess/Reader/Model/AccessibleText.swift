import XAlertCore

/// Text with a selection. AT-SPI's offsets count code points, where a panel counts characters.
package struct AccessibleText: Equatable {
  /// What a reader steps through.
  package enum Unit {
    case character, word, sentence, line
  }

  package let string: String
  package private(set) var caret: Int = 0
  package private(set) var anchor: Int = 0

  /// `caret` and `anchor` count characters.
  package init(_ string: String, caret: Int = 0, anchor: Int = 0) {
    self.string = string
    self.caret = string.prefix(max(0, caret)).unicodeScalars.count
    self.anchor = anchor == caret ? self.caret : string.prefix(max(0, anchor)).unicodeScalars.count
  }

  package var count: Int { string.unicodeScalars.count }
  package var selection: Range<Int> { min(caret, anchor)..<max(caret, anchor) }

  /// A range as readers give it, where a negative end stands for that of the text.
  package func range(from start: Int, to end: Int) -> Range<Int> {
    let count = count
    let last = end < 0 ? count : min(end, count)
    return max(0, min(start, last))..<last
  }

  package subscript(range: Range<Int>) -> String {
    String(
      String.UnicodeScalarView(
        string.unicodeScalars.dropFirst(range.lowerBound).prefix(range.count))
    )
  }

  /// The characters that `range` touches.
  package func characters(in range: Range<Int>) -> Range<Int> {
    self[0..<range.lowerBound].count..<self[0..<range.upperBound].count
  }

  /// The unit at `offset`, with the gap that follows it. Lines end only at line breaks.
  package func range(of unit: Unit, at offset: Int) -> Range<Int> {
    let scalars = Array(string.unicodeScalars)
    guard (0...scalars.count).contains(offset) else { return 0..<0 }
    func isStart(_ place: Int) -> Bool {
      let before = scalars[place - 1]
      guard place < scalars.count else { return unit == .character || before == "\n" }
      switch unit {
      case .character: return true
      case .line: return before == "\n"
      case .word: return before.properties.isWhitespace && !scalars[place].properties.isWhitespace
      case .sentence:
        guard !scalars[place].properties.isWhitespace else { return false }
        let last = scalars[..<place].last { $0 != " " } ?? " "
        return "\n。！？".unicodeScalars.contains(last)
          || (before == " " && ".!?".unicodeScalars.contains(last))
      }
    }
    let start = (1..<offset + 1).last(where: isStart) ?? 0
    return start..<((offset + 1..<scalars.count + 1).first(where: isStart) ?? scalars.count)
  }

  /// The one replacement that turns `old` into this. Among like characters, the caret tells where.
  package func edit(since old: AccessibleText) -> (offset: Int, removed: String, added: String) {
    let (before, after) = (Array(old.string.unicodeScalars), Array(string.unicodeScalars))
    let tail = zip(before.reversed(), after[caret...].reversed()).prefix(while: ==).count
    let head = zip(before.dropLast(tail), after.dropLast(tail)).prefix(while: ==).count
    return (head, old[head..<before.count - tail], self[head..<after.count - tail])
  }
}

/// A summary does not say where each character is, but readers order and cut text by its extents.
/// So the text is laid on a grid that fills its frame, with one row for each line.
extension AccessibleText {
  package func frame(of range: Range<Int>, in frame: Rect) -> Rect {
    let (lines, cell) = grid(in: frame)
    let row = lines.lastIndex { $0.lowerBound <= range.lowerBound } ?? 0
    let columns = range.clamped(to: lines[row].lowerBound..<lines[row].upperBound + 1)
    return Rect(
      x: frame.x + Double(columns.lowerBound - lines[row].lowerBound) * cell.width,
      y: frame.y + Double(row) * cell.height, width: Double(columns.count) * cell.width,
      height: cell.height)
  }

  package func offset(at point: Point, in frame: Rect) -> Int? {
    guard frame.contains(point), case (let lines, let cell) = grid(in: frame) else { return nil }
    let line = lines[min(lines.count - 1, Int((point.y - frame.y) / cell.height))]
    return min(line.upperBound, line.lowerBound + Int((point.x - frame.x) / cell.width))
  }

  private func grid(in frame: Rect) -> (lines: [Range<Int>], cell: Size) {
    var lines = [0..<0]
    for (offset, scalar) in string.unicodeScalars.enumerated() {
      if scalar == "\n" {
        lines.append(offset + 1..<offset + 1)
      } else {
        lines[lines.count - 1] = lines[lines.count - 1].lowerBound..<offset + 1
      }
    }
    let columns = (lines.map(\.count).max() ?? 0) + 1
    return (
      lines, Size(width: frame.width / Double(columns), height: frame.height / Double(lines.count))
    )
  }
}
