import XAlertCore

/// Text that was decoded, and then edited or cut up, gets back the bytes that were not valid.
extension Charset {
  /// `edited` is what became of the text of `original`. The marks that remain keep their bytes,
  /// unless it cannot be told which they are.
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
    let mark = encode(String(Charset.replacement))
    let before = zip(oldLines, unclaimed).filter { !$1.isEmpty }.map(\.0.text)
    let after = zip(newLines, claims).filter { $1 == nil }.map(\.0)
    let left = Array(unclaimed.joined())
    rest = left[...]
    if after.reduce(0, { $0 + $1.marks }) != left.count, !text.utf8.starts(with: edited.utf8) {
      let edit = TextEdit(from: before, to: after.map(\.text))
      rest = edit.markOrigins.map { $0.map { left[$0] } ?? mark }[...]
    }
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

/// How some lines have become others.
private struct TextEdit {
  /// The most scalars to compare, past those that both ends share. The cost is their square.
  private static let limit: Int = 2000

  private let old: [Unicode.Scalar]
  private let new: [Unicode.Scalar]

  init(from old: [String], to new: [String]) {
    self.old = Array(old.joined(separator: "\n").unicodeScalars)
    self.new = Array(new.joined(separator: "\n").unicodeScalars)
  }

  /// For each mark of the new text, which of the old text's it is. That is certain only if a
  /// comparison from the start and one from the end agree.
  var markOrigins: [Int?] {
    let oldMarks = old.indices.filter { old[$0] == Charset.replacement }
    let numbers = Dictionary(uniqueKeysWithValues: zip(oldMarks, 0...))
    let forward = TextEdit.origins(of: new, in: old)
    let backward = TextEdit.origins(of: new.reversed(), in: old.reversed())
    return new.indices.filter { new[$0] == Charset.replacement }.map { place in
      guard let origin = forward[place], backward[new.count - 1 - place] == old.count - 1 - origin
      else { return nil }
      return numbers[origin]
    }
  }

  /// The place in `old` of each scalar of `new` that was there before.
  private static func origins(of new: [Unicode.Scalar], in old: [Unicode.Scalar]) -> [Int?] {
    let start = zip(old, new).prefix { $0 == $1 }.count
    let end = zip(old[start...].reversed(), new[start...].reversed()).prefix { $0 == $1 }.count
    let (was, now) = (start..<old.count - end, start..<new.count - end)
    var (removed, inserted) = (Set(was), Set(now))
    if was.count + now.count <= limit {
      (removed, inserted) = ([], [])
      for change in new[now].difference(from: old[was]) {
        switch change {
        case .remove(let offset, _, _): removed.insert(start + offset)
        case .insert(let offset, _, _): inserted.insert(start + offset)
        }
      }
    }
    var kept = old.indices.filter { !removed.contains($0) }[...]
    return new.indices.map { inserted.contains($0) ? nil : kept.popFirst() }
  }
}

extension String {
  fileprivate var linesWithMarks: [(text: String, marks: Int)] {
    unicodeScalars.split { $0 == "\n" || $0 == "\r" }
      .map { line in (text: String(line), marks: line.count { $0 == Charset.replacement }) }
      .filter { $0.marks > 0 }
  }
}
