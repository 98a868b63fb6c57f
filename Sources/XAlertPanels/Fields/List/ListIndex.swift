import Glibc

/// A list's visible text as `SearchText` in one buffer, so that a search is one pass.
package struct ListIndex {
  /// Each row ends with a zero.
  private var bytes: [UInt8] = []
  private var starts: [Int] = [0]

  package init(_ list: AlertList) {
    bytes.reserveCapacity(list.cells.reduce(0) { $0 + $1.utf8.count + 1 })
    starts.reserveCapacity(list.rowCount + 1)
    extend(to: list)
  }

  /// Adds the rows that `list` has gained at its end.
  mutating func extend(to list: AlertList) {
    let columns = list.visibleColumns
    for row in starts.count - 1..<list.rowCount {
      SearchText.fold(list.text(ofRow: row, in: columns), into: &bytes)
      starts.append(bytes.count)
    }
  }

  /// The rows from `first` on that hold every word of `query`, and those that hold no more.
  package func rows(matching query: String, from first: Int = 0) -> (rows: [Int], whole: [Int]) {
    let folded = SearchText.fold(query).dropLast()
    var rows = Array(first..<starts.count - 1)
    bytes.withUnsafeBytes { raw in
      guard let text = raw.bindMemory(to: CChar.self).baseAddress else { return }
      for word in Set(folded.split(separator: UInt8(ascii: " "))) {
        let needle = word.map(CChar.init(bitPattern:)) + [0]
        rows.removeAll { strstr(text + starts[$0], needle) == nil }
      }
    }
    let length = folded.count + 1
    return (rows, rows.filter { starts[$0 + 1] - starts[$0] == length && text(of: $0) == folded })
  }

  func bestRow(startingWith query: String, in list: AlertList) -> Int? {
    let (folded, columns) = (SearchText.fold(query).dropLast(), list.visibleColumns)
    return SearchText.closestStart(
      to: query, among: (0..<starts.count - 1).filter { text(of: $0).starts(with: folded) },
      isWhole: { text(of: $0).count == folded.count }, text: { list.text(ofRow: $0, in: columns) })
  }

  private func text(of row: Int) -> ArraySlice<UInt8> { bytes[starts[row]..<starts[row + 1] - 1] }
}

extension AlertList {
  var visibleColumns: [Int] {
    let hidden = table?.hidden ?? hiddenColumns
    return (0..<shownColumnCount).filter { !hidden.contains($0) && $0 != iconColumn }
  }
}
