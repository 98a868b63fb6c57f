/// Reads a unified diff. A hunk is read by its counts, so that no line in it can pass for a heading.
/// A heading's line is left out only if it says nothing but what the file's row does, and whatever
/// is not understood stays as exact text.
struct DiffReader {
  private typealias Name = [UInt8]

  /// What git may say between its `diff` line and a file's hunks.
  private static let gitNotes: [String] = [
    "index ", "old mode ", "new mode ", "new file mode ", "deleted file mode ", "rename from ",
    "rename to ", "copy from ", "copy to ", "similarity index ", "dissimilarity index ",
    "mode ",
  ]
  /// The last two are those of a merge.
  private static let gitCommands: [String] = ["diff --git ", "diff --cc ", "diff --combined "]
  private static let mostParents: Int = 8
  private static let noFile: Name = Array("/dev/null".utf8)

  private var lines: Lines
  private var result: ExactRows

  static func read(_ given: [UInt8]) -> ExactRows {
    let bytes = DiffColours.stripped(from: given)
    return bytes.withUnsafeBytes {
      var reader = DiffReader(lines: Lines(bytes: $0), result: ExactRows(bytes: bytes))
      reader.result.rows.reserveCapacity(bytes.count / 24)
      reader.readAll()
      return reader.result
    }
  }

  private mutating func readAll() {
    var (followsHunk, isInCommit) = (false, false)
    while !lines.isAtEnd {
      if readFile() || readHunk() {
        (followsHunk, isInCommit) = (true, false)
        continue
      }
      // A patch that was mailed ends with a line of two dashes and a space.
      let isSignature = followsHunk && lines.starts(with: "-- \n")
      let looksChanged =
        lines.starts(with: "+") || lines.starts(with: "-") || lines.starts(with: " ")
      if lines.starts(with: "@@") || (followsHunk && looksChanged && !isSignature) {
        result.isDoubtful = true
      }
      (followsHunk, isInCommit) = (false, isInCommit || lines.starts(with: "commit "))
      // A warning about git's own blanks, on every patch, would teach people to pass over it.
      let isPadded =
        isSignature || (isInCommit && lines.starts(with: "    \n"))
        || DiffStat.isLine(text(lines.next))
      if isPadded, !result.isDoubtful {
        result.add(lines.take(), as: .padded)
      } else {
        result.addText(from: &lines)
      }
    }
    if result.files.isEmpty, result.added + result.removed == 0, !result.rows.isEmpty {
      result.isDoubtful = true
    }
  }

  private mutating func readFile() -> Bool {
    let start = lines.position
    guard [UInt8(ascii: "d"), .ascii("-"), .ascii("B")].contains(lines.bytes[start]) else {
      return false
    }
    let gitCommand = DiffReader.gitCommands.first { lines.starts(with: $0) }
    let command = takeLine(startingWith: "diff ")
    let isGit = gitCommand != nil && command != nil
    var (file, notes) = (ExactRows.File(name: []), [Range<Int>]())
    var (old, new): (Name?, Name?)
    while isGit, let prefix = DiffReader.gitNotes.first(where: { lines.starts(with: $0) }),
      let line = takeLine(startingWith: prefix)
    {
      let rest = text(line).dropFirst(prefix.utf8.count)
      if prefix.hasSuffix(" from ") { old = DiffReader.unquoted(rest) }
      if prefix.hasSuffix(" to ") { new = DiffReader.unquoted(rest) }
      if prefix.hasSuffix("file mode ") {
        file.fate = prefix.hasPrefix("new") ? .created : .deleted
      }
      let isRoutine =
        prefix == "index "
        ? DiffReader.isRoutine(index: rest)
        : prefix.hasSuffix("file mode ") && rest.elementsEqual("100644".utf8)
      if !isRoutine { notes.append(line) }
    }
    if let sides = takeSides() {
      let names = names(of: sides, isGit: isGit)
      file.fate = names.old == nil ? .created : names.new == nil ? .deleted : file.fate
      // Where the lines disagree, those that `patch` goes by name the file, and all of them show.
      (old, new) = (names.old ?? names.new, names.new ?? names.old)
      notes += [sides.old, sides.new].filter { !isRoutine(side: $0) }
    } else if let line = takeLine(startingWith: "Binary files ") {
      notes.append(line)
      if !isGit { new = Array(text(line).dropFirst(13).dropLast(" differ".utf8.count)) }
    } else if !isGit || command.map({ lines.position <= $0.upperBound + 1 }) == true {
      lines.position = start
      return false
    }
    if let command {
      let named = isGit ? self.name(inGitLine: command, old: old, new: new) : nil
      if named == nil { notes.insert(command, at: 0) }
      new = new ?? named ?? Array(text(command).dropFirst(gitCommand?.utf8.count ?? 0))
    }
    file.name =
      (old == nil || old == new ? [] : (old ?? []) + " → ".utf8) + (new ?? DiffReader.noFile)
    add(file, heading: start..<lines.position, notes: notes)
    return true
  }

  /// Adds the file, and reads its hunks.
  private mutating func add(_ given: ExactRows.File, heading: Range<Int>, notes: [Range<Int>]) {
    var file = given
    let (first, added, removed) = (result.rows.count, result.added, result.removed)
    result.rows.append(
      ExactRows.Row(start: Int32(heading.lowerBound), end: Int32(heading.upperBound), kind: .file))
    for note in notes { result.add(note, as: .note) }
    if lines.starts(with: "GIT binary patch") {
      while !lines.isAtEnd, !lines.starts(with: "diff --git "), !lines.starts(with: "--") {
        result.add(lines.take(), as: .note)
      }
    }
    while readHunk() {}
    (file.added, file.removed) = (result.added - added, result.removed - removed)
    file.rows = first..<result.rows.count
    result.files.append(file)
  }

  /// Reads nothing unless the lines are just as many as the hunk says.
  private mutating func readHunk() -> Bool {
    if lines.starts(with: "@@@") { return readMergeHunk() }
    guard lines.starts(with: "@@ -"), case var rest = text(lines.next).dropFirst(3),
      var old = DiffReader.takeLineNumbers(after: "-", from: &rest),
      var new = DiffReader.takeLineNumbers(after: "+", from: &rest), rest.starts(with: "@@".utf8)
    else { return false }
    let before = (position: lines.position, rows: result.rows.count)
    result.add(lines.take(), as: .hunk)
    var (added, removed) = (0, 0)
    // The rows that the added ones to come would replace.
    var replaced = 0..<0
    while !old.isEmpty || !new.isEmpty || lines.starts(with: "\\ ") {
      let (isPastEnd, line, row) = (lines.isAtEnd, lines.take(), result.rows.count)
      let sign = line.isEmpty ? 0x0A : lines.bytes[line.lowerBound]
      // Some tools leave out the space of an empty line.
      let isBare = !isPastEnd && (line.isEmpty || (sign == 0x0D && line.count == 1))
      let content = isBare ? line : line.dropFirst()
      if sign == 0x20 || isBare, let before = old.popFirst(), let after = new.popFirst() {
        result.add(content, as: .context, old: before, new: after)
        replaced = 0..<0
      } else if sign == .ascii("-"), let number = old.popFirst() {
        result.add(content, as: .removed, old: number)
        replaced = (replaced.upperBound == row ? replaced.lowerBound : row)..<result.rows.count
        removed += 1
      } else if sign == .ascii("+"), let number = new.popFirst() {
        result.add(content, as: .added, new: number)
        if let partner = replaced.popFirst() {
          (result.rows[row].partner, result.rows[partner].partner) = (Int32(partner), Int32(row))
        }
        added += 1
      } else if sign == .ascii("\\") {
        result.add(line, as: .note)
      } else {
        lines.position = before.position
        result.rows.removeLast(result.rows.count - before.rows)
        return false
      }
    }
    (result.added, result.removed) = (result.added + added, result.removed + removed)
    return true
  }

  /// Each line of a merge's hunk has a sign for each parent. Its old number is the first parent's.
  private mutating func readMergeHunk() -> Bool {
    let fence = text(lines.next).prefix { $0 == .ascii("@") }
    var (rest, parents) = (text(lines.next).dropFirst(fence.count + 1), [Range<Int>]())
    while let parent = DiffReader.takeLineNumbers(after: "-", from: &rest) {
      parents.append(parent)
    }
    guard parents.count == fence.count - 1, parents.count <= DiffReader.mostParents,
      var new = DiffReader.takeLineNumbers(after: "+", from: &rest), rest.starts(with: fence)
    else { return false }
    let before = (lines.position, result.rows.count, result.added, result.removed)
    result.add(lines.take(), as: .hunk)
    while !new.isEmpty || parents.contains(where: { !$0.isEmpty }) {
      let line = lines.take()
      let signs = Array(text(line).prefix(parents.count))
      let mark = signs.first { $0 != 0x20 } ?? 0x20
      let kind: ExactRows.Kind = mark == 0x20 ? .context : mark == .ascii("-") ? .removed : .added
      // A line that goes is in the parents with a sign, and one that stays in those without.
      let holders = signs.indices.filter { (signs[$0] == 0x20) != (kind == .removed) }
      guard signs.count == parents.count, "+- ".utf8.contains(mark),
        signs.allSatisfy({ $0 == 0x20 || $0 == mark }), kind == .removed || !new.isEmpty,
        holders.allSatisfy({ !parents[$0].isEmpty })
      else {
        result.rows.removeLast(result.rows.count - before.1)
        (lines.position, _, result.added, result.removed) = before
        return false
      }
      let old = holders.first == 0 ? parents[0].lowerBound : 0
      for holder in holders { parents[holder].removeFirst() }
      result.add(
        line.dropFirst(signs.count), as: kind, old: old,
        new: kind == .removed ? 0 : new.removeFirst(), signCount: signs.count)
      if kind == .added { result.added += 1 }
      if kind == .removed { result.removed += 1 }
    }
    return true
  }

  /// Takes such as `-12,3 ` off the start of `text`.
  private static func takeLineNumbers(
    after sign: Unicode.Scalar, from text: inout ArraySlice<UInt8>
  )
    -> Range<Int>?
  {
    func number(after mark: Unicode.Scalar) -> Int? {
      guard text.first == .ascii(mark) else { return nil }
      let digits = text.dropFirst().prefix { (0x30...0x39).contains($0) }
      guard (1...9).contains(digits.count) else { return nil }
      text = text.dropFirst(1 + digits.count)
      return digits.reduce(0) { $0 * 10 + Int($1 - 0x30) }
    }
    guard let first = number(after: sign), case let count = number(after: ",") ?? 1,
      text.popFirst() == 0x20
    else { return nil }
    return first..<first + count
  }

  private func text(_ range: Range<Int>) -> ArraySlice<UInt8> { result.bytes[range] }

  /// A line that is too long for one row is no heading.
  private mutating func takeLine(startingWith prefix: String) -> Range<Int>? {
    lines.starts(with: prefix) && lines.next.count <= ExactRows.bytesPerRow ? lines.take() : nil
  }

  /// The `---` and `+++` lines, if a hunk follows them.
  private mutating func takeSides() -> (old: Range<Int>, new: Range<Int>)? {
    let start = lines.position
    if let old = takeLine(startingWith: "--- "), let new = takeLine(startingWith: "+++ "),
      lines.starts(with: "@@ -") || lines.starts(with: "@@@")
    {
      return (old, new)
    }
    lines.position = start
    return nil
  }

  /// Whether it has only hashes and the mode of an ordinary file. A link must not pass for one.
  private static func isRoutine(index: ArraySlice<UInt8>) -> Bool {
    let mode = index.drop(while: "0123456789abcdef.,".utf8.contains)
    return ["", " 100644", " 100755"].contains { mode.elementsEqual($0.utf8) }
  }

  /// Whether no more than a time follows its name.
  private func isRoutine(side: Range<Int>) -> Bool {
    text(side).last != 0x0D
      && text(side).drop { $0 != 0x09 }.dropFirst().allSatisfy("0123456789-+:. ".utf8.contains)
  }

  /// `nil` stands for no file.
  private func names(of sides: (old: Range<Int>, new: Range<Int>), isGit: Bool) -> (
    old: Name?, new: Name?
  ) {
    func name(_ line: Range<Int>) -> Name? {
      let whole = text(line).dropFirst(4).dropLast(text(line).last == 0x0D ? 1 : 0)
      let name = DiffReader.unquoted(whole.prefix { $0 != 0x09 })
      return name == DiffReader.noFile ? nil : name
    }
    return DiffReader.withoutPrefixes(name(sides.old), name(sides.new), isGit: isGit)
  }

  /// The name in `diff --git a/x b/x`, if the line names no other files than these.
  private func name(inGitLine line: Range<Int>, old: Name?, new: Name?) -> Name? {
    let both = text(line).dropFirst("diff --git ".utf8.count)
    for space in both.indices.lazy.filter({ both[$0] == 0x20 }).prefix(16) {
      let names = DiffReader.withoutPrefixes(
        DiffReader.unquoted(both[..<space]), DiffReader.unquoted(both[(space + 1)...]), isGit: true)
      if names.old == old ?? names.new, names.new == new ?? names.old { return names.new }
    }
    return nil
  }

  /// Git puts `a/` and `b/` before the names, or two other letters, or nothing.
  private static func withoutPrefixes(_ old: Name?, _ new: Name?, isGit: Bool) -> (
    old: Name?, new: Name?
  ) {
    func hasPrefix(_ name: Name?, of letters: String) -> Bool {
      name.map { $0.count > 2 && $0[1] == .ascii("/") && letters.utf8.contains($0[0]) } ?? true
    }
    guard hasPrefix(old, of: isGit ? "abciow12" : "a"),
      hasPrefix(new, of: isGit ? "abciow12" : "b"),
      old?.first != new?.first
    else { return (old, new) }
    return (old.map { Array($0.dropFirst(2)) }, new.map { Array($0.dropFirst(2)) })
  }

  /// Both tools write an unusual name as C would.
  private static func unquoted(_ text: ArraySlice<UInt8>) -> Name {
    guard text.count >= 2, text.first == .ascii("\""), text.last == .ascii("\"") else {
      return Array(text)
    }
    var (name, rest) = (Name(), text.dropFirst().dropLast())
    while let byte = rest.popFirst() {
      guard byte == .ascii("\\") else {
        name.append(byte)
        continue
      }
      let digits = rest.prefix(3).prefix { (0x30...0x37).contains($0) }
      if digits.count == 3, let value = UInt8(String(decoding: digits, as: UTF8.self), radix: 8) {
        name.append(value)
        rest = rest.dropFirst(3)
      } else if let next = rest.popFirst(),
        let pair = zip("abtnvfr\"\\".utf8, "\u{7}\u{8}\t\n\u{B}\u{C}\r\"\\".utf8).first(where: {
          $0.0 == next
        })
      {
        name.append(pair.1)
      } else {
        return Array(text)
      }
    }
    return name
  }
}
