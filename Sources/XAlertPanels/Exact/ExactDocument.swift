import XAlertCore

/// Code or a diff as a document, with a row to a piece.
final class ExactDocument: Document {
  let source: ExactRows
  /// How many digits the greatest line number has, or 0 if there are none.
  private let digits: Int
  private let signCount: Int
  /// The places of the files that are folded, in order.
  private var folded: [Int] = []
  private var layout: ExactLayout?

  init(_ source: ExactRows) {
    self.source = source
    var (greatest, signs): (Int32, UInt8) = (0, 1)
    for row in source.rows {
      (greatest, signs) = (max(greatest, row.old, row.new), max(signs, row.signCount))
    }
    signCount = Int(signs)
    digits = greatest == 0 ? 0 : max(2, String(greatest).utf8.count)
  }

  override var numbers: Range<Int> { source.rows.indices }

  override func text(of piece: Int) -> String { source.line(piece).string }

  /// The clipboard gets the text itself, and of several lines of a diff what is still a diff.
  override func copy(_ range: Range<Int>, of piece: Int, isAlone: Bool) -> String {
    let row = source.rows[piece]
    let isWhole =
      !isAlone && range.lowerBound == 0 && (!range.isEmpty || row.range.isEmpty) && row.startsLine
    let own =
      isWhole && row.kind == .file
      ? source.bytes[Int(row.start)..<end(of: piece)] : source.source(range, of: piece)
    // A patch is corrupt without its last line feed.
    let endsDiff =
      !isAlone && piece == numbers.last && !source.showsLastBreak
      && range.upperBound >= text(of: piece).utf8.count
    return (isWhole ? source.signs(of: row) : "") + String(decoding: own, as: UTF8.self)
      + (endsDiff ? separator(after: piece) : "")
  }

  /// It has the lines of a file's heading that lie between those that show.
  override func separator(after piece: Int) -> String {
    guard source.rows[piece].endsLine else { return "" }
    let start = end(of: piece)
    var limit = min(start + 1, source.bytes.count)
    if let file = source.file(at: piece),
      case let heading = source.rows[source.files[file].rows.lowerBound], start < heading.end
    {
      limit = nextStart(after: piece, within: heading)
    }
    return String(decoding: source.bytes[start..<limit], as: UTF8.self)
  }

  /// Where its bytes end. Those of a heading end before the first of its lines that shows.
  private func end(of piece: Int) -> Int {
    let row = source.rows[piece]
    guard row.kind == .file else { return Int(row.end) }
    let limit = nextStart(after: piece, within: row)
    return limit > row.start && source.bytes[limit - 1] == 0x0A ? limit - 1 : limit
  }

  private func nextStart(after piece: Int, within heading: ExactRows.Row) -> Int {
    Int(min(heading.end, source.rows.dropFirst(piece + 1).first?.start ?? heading.end))
  }

  /// In rows that are not folded away.
  override func span(of piece: Int) -> (start: Double, length: Double) {
    let hidden = folded.reduce(0) {
      $0 + source.files[$1].rows.dropFirst().clamped(to: 0..<piece + 1).count
    }
    return (Double(piece - hidden), 1)
  }

  override func shown(_ piece: Int, forward: Bool) -> Int {
    guard !folded.isEmpty, let file = source.file(at: piece), isFolded(file),
      case let rows = source.files[file].rows, piece > rows.lowerBound
    else { return piece }
    return forward ? rows.upperBound : rows.lowerBound
  }

  override func hasTargets(in piece: Int) -> Bool { source.rows[piece].kind == .file }

  override func setFold(at piece: Int, isOpen: Bool) {
    guard let file = source.file(at: piece) else { return }
    folded = (folded.filter { $0 != file } + (isOpen ? [] : [file])).sorted()
    forgetShape(of: source.files[file].rows.lowerBound)
  }

  override func prepare(width: Double?, in env: BlockEnvironment) {
    super.prepare(width: width, in: env)
    layout = width.map { ExactLayout(width: $0, digits: digits, signCount: signCount, in: env) }
  }

  /// The width at which none of its first lines wraps.
  func naturalWidth(in env: BlockEnvironment) -> Double {
    let longest = source.rows.indices.prefix(120).map { place in
      let row = source.rows[place]
      let isPlain = source.bytes[row.range].withUnsafeBytes {
        ExactLine.isPlain($0) && $0.first != 0x09
      }
      return (isPlain ? row.range.count : text(of: place).count) + (row.kind == .file ? 16 : 0)
    }
    return ExactLayout(width: 0, digits: digits, signCount: signCount, in: env).width(
      forColumns: longest.max() ?? 0)
  }

  override func shape(_ piece: Int, width: Double?, in env: BlockEnvironment) -> ShapedPiece {
    let (row, line) = (source.rows[piece], source.line(piece))
    guard let layout else { return ShapedPiece(text: line.string) }
    guard row.kind == .file, let file = source.file(at: piece) else {
      return layout.shape(
        line, of: row, sign: source.signs(of: row), changes: changes(in: line, of: row))
    }
    return layout.shape(
      line, heading: source.files[file], isOpen: !isFolded(file), isFirst: piece == 0)
  }

  override func outline(of piece: Int) -> Outline.Piece {
    let (row, line) = (source.rows[piece], source.line(piece))
    let file = row.kind == .file ? source.file(at: piece).map { source.files[$0] } : nil
    var outline = Outline.Piece(
      StyledText(line.string + (file.map { "  " + $0.tally.string } ?? "")))
    outline.marks =
      changes(in: line, of: row).map { ($0, .change) }
      + line.marks.map { ($0.shown, $0.isQuiet ? .quietEscape : .escape) }
    let tones: [ExactRows.Kind: Outline.Piece.Tone] = [
      .file: .heading, .note: .quiet, .hunk: .quiet, .added: .added, .removed: .removed,
    ]
    (outline.tone, outline.goesOn) = (tones[row.kind] ?? .plain, !row.endsLine)
    (outline.keepsColumns, outline.hasGap) = (true, file != nil && piece > 0)
    if !row.kind.sign.isEmpty {
      outline.hang = String(
        repeating: " ", count: 2 * digits + 3 + source.signs(of: row).utf8.count)
      outline.lead =
        row.startsLine ? row.numbers(digits: digits) + " \(source.signs(of: row)) " : outline.hang
    }
    return outline
  }

  /// Counts lines, unless it is long lines that are cut off. `nil` if all of it shows.
  func outOfView(_ shown: [(piece: Int, share: Double)]) -> String? {
    let lines = numbers.count - shown.count { $0.share > 0.99 }
    guard lines > 0 else { return nil }
    let seen = shown.reduce(0) { $0 + Double(source.rows[$1.piece].range.count + 1) * $1.share }
    let hidden = Double(source.bytes.count) - seen
    guard hidden > Double(lines * 200) else {
      return DocumentPhrase.linesOutOfView.text(count: lines)
    }
    let percent = Int((100 * hidden / Double(source.bytes.count)).rounded()).clamped(1, 99)
    return DocumentPhrase.shareOutOfView.text("\(percent)%")
  }

  private func isFolded(_ file: Int) -> Bool {
    folded.dropFirst(folded.indices.firstPlace { folded[$0] >= file }).first == file
  }

  private func changes(in line: ExactLine, of row: ExactRows.Row) -> [Range<Int>] {
    guard row.partner >= 0 else { return [] }
    return ChangedWords.ranges(
      in: line, against: source.line(Int(row.partner)), isNew: row.kind == .added)
  }
}

extension ExactRows.Row {
  /// Its old and its new number, each filled up to so many digits.
  func numbers(digits: Int) -> String {
    [old, new].map { number in
      let text = number == 0 ? "" : String(number)
      return String(repeating: " ", count: max(0, digits - text.utf8.count)) + text
    }.joined(separator: " ")
  }
}

extension ExactRows.File {
  /// What has become of it, and how many lines came and went.
  var tally: Tally {
    let word = [.created: DocumentPhrase.newFile, .deleted: .deletedFile][fate]?.text() ?? ""
    return Tally(
      words: word, added: added == 0 ? "" : "+\(added)", removed: removed == 0 ? "" : "-\(removed)")
  }
}
