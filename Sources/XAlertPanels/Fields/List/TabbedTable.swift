/// The columns of a list whose rows are lines, with tabs between their cells. The list keeps each line
/// whole, and cuts it only to show or search it, so rows may differ in length and arrive at any time.
package struct TabbedTable: Hashable, Sendable {
  /// The places of the columns that are neither shown nor searched.
  package var hidden: Set<Int> = []
  private(set) var titles: [String] = []
  /// How many cells the longest line so far has.
  package private(set) var width: Int = 1

  package init() {}

  package mutating func setHeading(_ line: String) {
    widen(for: [line])
    titles = cells(of: line)
  }

  /// Makes room for the cells of `lines`.
  package mutating func widen(for lines: [String]) {
    for var line in lines {
      let tabs = line.withUTF8 { $0.count { $0 == UInt8(ascii: "\t") } }
      width = max(width, min(tabs + 1, AlertList.columnLimit))
    }
  }

  func cells(of line: String) -> [String] {
    var line = line
    return line.withUTF8 { bytes in
      bytes.split(separator: UInt8(ascii: "\t"), omittingEmptySubsequences: false).map {
        String(decoding: $0, as: UTF8.self)
      }
    }
  }

  func cell(_ column: Int, of line: String) -> String {
    var line = line
    return line.withUTF8 { bytes in
      var rest = bytes[...]
      for _ in 0..<column { rest = rest.drop { $0 != UInt8(ascii: "\t") }.dropFirst() }
      return String(decoding: rest.prefix { $0 != UInt8(ascii: "\t") }, as: UTF8.self)
    }
  }

  /// What a filter sees of a line: the cells that show, with a space between them.
  func text(of line: String) -> String {
    var (line, column) = (line, 0)
    return line.withUTF8 { bytes in
      String(unsafeUninitializedCapacity: bytes.count) { text in
        var (length, isShown, hasCell) = (0, !hidden.contains(0), false)
        for byte in bytes {
          let isTab = byte == UInt8(ascii: "\t")
          if isTab {
            column += 1
            (hasCell, isShown) = (hasCell || isShown, !hidden.contains(column))
          }
          guard isShown, hasCell || !isTab else { continue }
          text[length] = isTab ? UInt8(ascii: " ") : byte
          length += 1
        }
        return length
      }
    }
  }
}
