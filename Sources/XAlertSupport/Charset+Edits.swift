/// Text that was decoded, and then edited or cut up, gets back the bytes that were not valid.
extension Charset {
  /// `edited` is what became of the text of `original`. A line that is unchanged keeps its bytes.
  /// So do the others, unless it cannot be told which of their marks remain.
  package func encode(_ edited: String, from original: [UInt8]) -> [UInt8] {
    let text = decode(original)
    guard !edited.utf8.elementsEqual(text.utf8) else { return original }
    guard text.hasReplacementMark else { return encode(edited) }
    let (oldLines, newLines) = (text.linesWithMarks, edited.linesWithMarks)
    var rest = replaced(in: original)[...]
    var unclaimed = oldLines.map { line in (0..<line.marks).compactMap { _ in rest.popFirst() } }
    var places = Dictionary(grouping: oldLines.indices.reversed()) { oldLines[$0].text }
    let claims = newLines.map { line -> [[UInt8]]? in
      guard let place = places[line.text]?.popLast() else { return nil }
      defer { unclaimed[place] = [] }
      return unclaimed[place]
    }
    rest = ArraySlice(unclaimed.joined())
    let wanted = zip(newLines, claims).reduce(0) { $0 + ($1.1 == nil ? $1.0.marks : 0) }
    if wanted != rest.count, !text.utf8.starts(with: edited.utf8) { rest = [] }
    let mark = encode(String(Charset.replacement))
    var chosen = zip(newLines, claims).flatMap { line, claim in
      claim ?? (0..<line.marks).map { _ in rest.popFirst() ?? mark }
    }[...]
    return encode(edited, restoring: &chosen)
  }

  /// Takes the bytes for each replacement mark from the start of `replaced`.
  func encode(_ text: String, restoring replaced: inout ArraySlice<[UInt8]>) -> [UInt8] {
    let runs = text.unicodeScalars
      .split(separator: Charset.replacement, omittingEmptySubsequences: false)
      .map { encode(String($0)) }
    return runs.dropFirst().reduce(into: runs[0]) { bytes, run in
      bytes += (replaced.popFirst() ?? encode(String(Charset.replacement))) + run
    }
  }
}

extension String {
  /// Whether the text stands for bytes that were not valid.
  package var hasReplacementMark: Bool { unicodeScalars.contains(Charset.replacement) }

  fileprivate var linesWithMarks: [(text: String, marks: Int)] {
    unicodeScalars.split { $0 == "\n" || $0 == "\r" }
      .map { line in (text: String(line), marks: line.count { $0 == Charset.replacement }) }
      .filter { $0.marks > 0 }
  }
}
