import Glibc

/// A list's visible text in one buffer, without case or accents, so that a search is one pass.
package struct ListIndex {
  /// The plain letter for each character from U+00C0 on. A dot stands for none.
  private static let plainLetters: [UInt8] = Array(
    ("aaaaaa.ceeeeiiii.nooooo.ouuuuy..aaaaaa.ceeeeiiii.nooooo.ouuuuy.y"
      + "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkk.lllllll"
      + "lllnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs").utf8)

  /// Each row ends with a zero.
  private var bytes: [UInt8] = []
  private var starts: [Int] = [0]
  /// The lower case of the scalars met so far, since asking Unicode is slow.
  private var lowercase: [UInt16] = []

  package init(_ list: AlertList) {
    bytes.reserveCapacity(list.cells.reduce(0) { $0 + $1.utf8.count + 1 })
    starts.reserveCapacity(list.rowCount + 1)
    extend(to: list)
  }

  /// The plain lower-case letter that an accented Latin one is filed under.
  static func plainLetter(for value: UInt32) -> UInt8? {
    guard value >= 0xC0, value < 0x180 else { return nil }
    let letter = plainLetters[Int(value) - 0xC0]
    return letter == UInt8(ascii: ".") ? nil : letter
  }

  /// Whether this is an accent or a variation selector, which no search sees.
  static func isIgnored(_ value: UInt32) -> Bool {
    (0x300..<0x370).contains(value) || (0xE0100...0xE01EF).contains(value)
  }

  /// Adds the rows that `list` has gained at its end.
  mutating func extend(to list: AlertList) {
    let columns = list.visibleColumns
    var bytes: [UInt8] = []
    swap(&bytes, &self.bytes)
    for row in starts.count - 1..<list.rowCount {
      fold(list.text(ofRow: row, in: columns), into: &bytes)
      bytes.append(0)
      starts.append(bytes.count)
    }
    self.bytes = bytes
  }

  /// The rows from `first` on that hold every word of `query`, and the place among them of one that
  /// equals it.
  package mutating func rows(matching query: String, from first: Int = 0) -> (
    rows: [Int], exact: Int?
  ) {
    var folded: [UInt8] = []
    fold(query, into: &folded)
    var rows = Array(first..<starts.count - 1)
    bytes.withUnsafeBytes { raw in
      guard let text = raw.bindMemory(to: CChar.self).baseAddress else { return }
      for word in Set(folded.split(separator: UInt8(ascii: " "))) {
        let needle = word.map(CChar.init(bitPattern:)) + [0]
        rows.removeAll { strstr(text + starts[$0], needle) == nil }
      }
    }
    let exact = rows.firstIndex {
      starts[$0 + 1] - starts[$0] == folded.count + 1 && text(of: $0) == folded[...]
    }
    return (rows, exact)
  }

  package mutating func firstRow(startingWith query: String) -> Int? {
    var folded: [UInt8] = []
    fold(query, into: &folded)
    return (0..<starts.count - 1).first { text(of: $0).starts(with: folded) }
  }

  private func text(of row: Int) -> ArraySlice<UInt8> { bytes[starts[row]..<starts[row + 1] - 1] }

  private mutating func fold(_ text: String, into output: inout [UInt8]) {
    // Most rows are ASCII, which needs no decoding.
    var text = text
    let start = output.count
    text.withUTF8 { output.append(contentsOf: $0) }
    let isPlain = output.withUnsafeMutableBytes { ListIndex.foldASCII($0[start...]) }
    if isPlain { return }
    output.removeLast(output.count - start)
    // Colour codes are not shown, so they must not match.
    for scalar in (text.utf8.contains(0x1B) ? text.printable : text).unicodeScalars {
      if scalar.isASCII {
        output.append(ListIndex.folded(ascii: UInt8(scalar.value)))
      } else if let letter = ListIndex.plainLetter(for: scalar.value) {
        output.append(letter)
      } else if !ListIndex.isIgnored(scalar.value) {
        UTF8.encode(lowercased(scalar)) { output.append($0) }
      }
    }
  }

  /// Folds bytes in place, and returns whether they were all ASCII with no escape among them.
  private static func foldASCII(_ bytes: Slice<UnsafeMutableRawBufferPointer>) -> Bool {
    guard let base = bytes.base.baseAddress?.assumingMemoryBound(to: UInt8.self) else {
      return true
    }
    var seen: UInt8 = 0
    for index in bytes.startIndex..<bytes.endIndex {
      let byte = base[index]
      seen |= byte | (byte == 0x1B ? 0x80 : 0)
      base[index] = folded(ascii: byte)
    }
    return seen < 0x80
  }

  /// Lower case, with a space for a control character.
  private static func folded(ascii byte: UInt8) -> UInt8 {
    max(0x20, byte | (byte &- 0x41 < 26 ? 0x20 : 0))
  }

  private mutating func lowercased(_ scalar: Unicode.Scalar) -> Unicode.Scalar {
    let value = Int(scalar.value)
    guard value <= 0xFFFF else { return scalar }
    if lowercase.isEmpty { lowercase = Array(repeating: 0, count: 0x10000) }
    if lowercase[value] == 0 {
      let lower = scalar == "ς" ? "σ" : scalar.properties.lowercaseMapping
      lowercase[value] = lower.utf16.first ?? UInt16(value)
    }
    return Unicode.Scalar(lowercase[value]) ?? scalar
  }
}

extension AlertList {
  var visibleColumns: [Int] { (0..<columnCount).filter { !hiddenColumns.contains($0) } }
}
