import Glibc

/// Code or a diff, cut into lines. A line's text is made only when it is asked for.
struct ExactRows {
  enum Kind: UInt8 {
    /// Exact text, and a run of empty lines in it.
    case text, blankLines
    /// A line of ASCII whose blanks are git's own.
    case padded
    /// A file's name, a line about the file or about its last line, and the start of a hunk.
    case file, note, hunk
    case context, added, removed
  }

  /// A line, or a part of a long one. It is small, since there may be millions.
  struct Row {
    /// The line's bytes, without a diff's sign. For a file, those of the lines that it stands for.
    var start: Int32
    var end: Int32
    /// Its numbers in the old file and in the new one, or 0.
    var old: Int32 = 0
    var new: Int32 = 0
    /// The place of the row that it replaces or is replaced by, or -1.
    var partner: Int32 = -1
    var kind: Kind
    /// How many signs a hunk has before the line. A merge has one for each parent.
    var signCount: UInt8 = 1
    var startsLine: Bool = true
    var endsLine: Bool = true

    var range: Range<Int> { Int(start)..<Int(end) }
  }

  struct File {
    enum Fate {
      case changed, created, deleted
    }

    var name: [UInt8]
    var fate: Fate = .changed
    /// Its heading, and all that folds away beneath that.
    var rows: Range<Int> = 0..<0
    var added: Int = 0
    var removed: Int = 0
  }

  static let bytesPerRow: Int = 2048
  private static let mostBlankLines: Int = 2

  let bytes: [UInt8]
  var rows: [Row] = []
  var files: [File] = []
  /// Of all hunks, also those that name no file.
  var added: Int = 0
  var removed: Int = 0
  /// Whether something that should have been part of a diff is not.
  var isDoubtful: Bool = false
  private(set) var showsLastBreak: Bool = false

  init(bytes: [UInt8]) { self.bytes = bytes }

  init(code bytes: [UInt8]) {
    self.bytes = bytes
    bytes.withUnsafeBytes { bytes in
      var lines = Lines(bytes: bytes)
      while !lines.isAtEnd { addText(from: &lines) }
    }
    if rows.isEmpty { rows = [Row(start: 0, end: 0, kind: .text)] }
    showsLastBreak = bytes.last == 0x0A
  }

  var hasMarks: Bool {
    bytes.withUnsafeBytes { bytes in
      rows.indices.contains { place in
        let row = rows[place]
        let own = UnsafeRawBufferPointer(rebasing: bytes[row.range])
        if row.kind != .file, ExactLine.isPlain(own, indent: row.startsLine) { return false }
        return line(place, showsLastBreak: false).hasMarks
      }
    }
  }

  /// All of it as it shows, with a diff's signs.
  var shown: String {
    var text = ""
    for (place, row) in rows.enumerated() {
      if row.startsLine { text += (place == 0 ? "" : "\n") + signs(of: row) }
      text += line(place, showsLastBreak: false).string
    }
    return showsLastBreak ? text + "\n" : text
  }

  /// What the diff has before the line that this row starts.
  func signs(of row: Row) -> String {
    guard row.signCount > 1, row.startsLine else { return row.kind.sign }
    return String(decoding: bytes[..<Int(row.start)].suffix(Int(row.signCount)), as: UTF8.self)
  }

  /// The place among `files` of the one that a row belongs to.
  func file(at row: Int) -> Int? {
    let place = files.indices.firstPlace { files[$0].rows.upperBound > row }
    return place < files.count && files[place].rows.contains(row) ? place : nil
  }

  func line(_ place: Int) -> ExactLine {
    line(place, showsLastBreak: showsLastBreak && place == rows.count - 1)
  }

  /// The bytes behind what shows at these offsets of a row.
  func source(_ range: Range<Int>, of place: Int) -> ArraySlice<UInt8> {
    let (row, line) = (rows[place], line(place))
    let part =
      line.source(
        of: range.lowerBound, isEnd: false)..<line.source(of: range.upperBound, isEnd: true)
    if row.kind == .file, let file = file(at: place) { return files[file].name[part] }
    return bytes[part.shifted(by: Int(row.start))]
  }

  /// Adds a line, in as many rows as it needs.
  mutating func add(
    _ range: Range<Int>, as kind: Kind, old: Int = 0, new: Int = 0, signCount: Int = 1
  ) {
    var row = Row(
      start: Int32(range.lowerBound), end: Int32(range.upperBound), old: Int32(clamping: old),
      new: Int32(clamping: new), kind: kind, signCount: UInt8(signCount))
    while row.range.count > ExactRows.bytesPerRow {
      var cut = Int(row.start) + ExactRows.bytesPerRow
      for _ in 0..<3 where UTF8.isContinuation(bytes[cut]) { cut -= 1 }
      var part = row
      (part.end, part.endsLine) = (Int32(cut), false)
      rows.append(part)
      (row.start, row.startsLine) = (Int32(cut), false)
    }
    rows.append(row)
  }

  /// Adds the next line as exact text, or all of a long run of empty ones.
  mutating func addText(from lines: inout Lines) {
    let start = lines.position
    let blanks = lines.bytes[start...].prefix { $0 == 0x0A }.count
    guard blanks > ExactRows.mostBlankLines else { return add(lines.take(), as: .text) }
    rows.append(Row(start: Int32(start), end: Int32(start + blanks - 1), kind: .blankLines))
    lines.position += blanks
  }

  private func line(_ place: Int, showsLastBreak: Bool) -> ExactLine {
    let row = rows[place]
    if row.kind == .file, let file = file(at: place) {
      return files[file].name.withUnsafeBytes { ExactLine($0) }
    }
    if row.kind == .padded { return ExactLine(plain: bytes[row.range]) }
    var line =
      row.kind == .blankLines
      ? ExactLine(blankLines: row.range.count + 1)
      : bytes[row.range].withUnsafeBytes {
        ExactLine($0, starts: row.startsLine, ends: row.endsLine)
      }
    if showsLastBreak { line.addLastBreak(at: row.range.count) }
    return line
  }
}

extension ExactRows.Kind {
  /// What a diff has before such a line.
  var sign: String {
    switch self {
    case .context: " "
    case .added: "+"
    case .removed: "-"
    default: ""
    }
  }
}

/// Walks through the lines of some bytes.
struct Lines {
  let bytes: UnsafeRawBufferPointer
  var position: Int = 0

  var isAtEnd: Bool { position >= bytes.count }

  /// The offsets of the next line, without its line feed.
  var next: Range<Int> {
    guard !isAtEnd, let base = bytes.baseAddress else { return bytes.count..<bytes.count }
    let end = memchr(base + position, 0x0A, bytes.count - position)
    return position..<(end.map { UnsafeRawPointer($0) - base } ?? bytes.count)
  }

  func starts(with prefix: String) -> Bool {
    position < bytes.count && bytes[position] == prefix.utf8.first
      && bytes[position...].starts(with: prefix.utf8)
  }

  mutating func take() -> Range<Int> {
    let line = next
    position = min(bytes.count, line.upperBound + 1)
    return line
  }
}
