/// Finds the words that differ between a line and the one that replaces it.
enum ChangedWords {
  private typealias Word = (text: ArraySlice<UInt8>, range: Range<Int>)

  /// With more words than this between the first change and the last, all of those count as changed.
  private static let mostWords: Int = 200

  /// UTF-8 offsets in `line`. There are none if the two have too little in common.
  static func ranges(in line: ExactLine, against other: ExactLine, isNew: Bool) -> [Range<Int>] {
    var (own, theirs) = (words(of: line)[...], words(of: other)[...])
    while let first = own.first, first.text == theirs.first?.text {
      (own, theirs) = (own.dropFirst(), theirs.dropFirst())
    }
    while let last = own.last, last.text == theirs.last?.text {
      (own, theirs) = (own.dropLast(), theirs.dropLast())
    }
    var changed = own.map(\.range)
    if max(own.count, theirs.count) <= mostWords {
      // Both lines must get the same answer, so the old one always comes first.
      let (old, new) = isNew ? (theirs, own) : (own, theirs)
      let steps = new.map(\.text).difference(from: old.map(\.text))
      changed = (isNew ? steps.insertions : steps.removals).map {
        switch $0 {
        case .insert(let place, _, _), .remove(let place, _, _): own[own.startIndex + place].range
        }
      }
    }
    let indent = line.string.utf8.prefix { $0 == 0x20 }.count
    let lengths = [line, other].map { $0.string.utf8.count - indent }
    let kept = changed.reduce(lengths[0]) { $0 - $1.count }
    guard kept * 3 >= min(lengths[0], lengths[1]), kept * 8 >= max(lengths[0], lengths[1]) else {
      return []
    }
    // One space between two changes is marked with them.
    return changed.reduce(into: []) { joined, range in
      guard let last = joined.last, case let gap = last.upperBound..<range.lowerBound,
        gap.isEmpty || line.string.slice(gap) == " "
      else { return joined.append(range) }
      joined[joined.count - 1] = last.lowerBound..<range.upperBound
    }
  }

  /// Each escape, each run of letters and digits, and each other character.
  private static func words(of line: ExactLine) -> [Word] {
    let bytes = Array(line.string.utf8)
    var (words, marks, start) = ([Word](), line.marks[...], 0)
    func isInWord(_ byte: UInt8) -> Bool {
      byte.isAlphanumeric || byte == .ascii("_") || byte >= 0x80
    }
    while start < bytes.count {
      let limit = marks.first?.shown.lowerBound ?? bytes.count
      let end =
        start == limit
        ? marks.removeFirst().shown.upperBound
        : max(start + 1, bytes[start..<limit].firstIndex { !isInWord($0) } ?? limit)
      words.append((bytes[start..<end], start..<end))
      start = end
    }
    return words
  }
}
