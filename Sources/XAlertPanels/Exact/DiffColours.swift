import Glibc

/// Takes away the colour codes that git and GNU diff put around a diff's lines, and no others. An
/// escape that is part of a file stays where it is.
struct DiffColours {
  private typealias Bytes = Slice<UnsafeRawBufferPointer>

  private static let escape: UInt8 = 0x1B
  private static let gitReset: [UInt8] = Array("\u{1B}[m".utf8)
  private static let gnuReset: [UInt8] = Array("\u{1B}[0m".utf8)

  private var output: [UInt8] = []
  /// Set within a hunk whose heading was coloured: the code that ended the colour, which older
  /// versions of GNU diff put on the next line.
  private var hunkReset: [UInt8]?
  /// Whether it is within a hunk, coloured or not.
  private var isInHunk: Bool = false

  static func stripped(from given: [UInt8]) -> [UInt8] {
    given.withUnsafeBytes { bytes in
      guard let base = bytes.baseAddress, memchr(base, Int32(escape), bytes.count) != nil,
        isColoured(bytes)
      else { return given }
      var (colours, lines) = (DiffColours(), Lines(bytes: bytes))
      colours.output.reserveCapacity(bytes.count)
      while !lines.isAtEnd {
        let line = lines.take()
        colours.add(bytes[line])
        if line.upperBound < bytes.count { colours.output.append(0x0A) }
      }
      return colours.output
    }
  }

  /// Whether the first heading has a colour. A file's own bytes never start a line.
  private static func isColoured(_ bytes: UnsafeRawBufferPointer) -> Bool {
    var lines = Lines(bytes: bytes)
    while !lines.isAtEnd {
      var line = bytes[lines.take()]
      let hasColour = takeCodes(from: &line) != nil
      if line.starts(with: "@@".utf8) || line.starts(with: "diff --git ".utf8) { return hasColour }
    }
    return false
  }

  private mutating func add(_ whole: Bytes) {
    var line = whole
    let code = DiffColours.takeCodes(from: &line)
    let colour = code.flatMap { DiffColours.isReset($0) ? nil : $0 }
    if line.starts(with: "@@".utf8) {
      (hunkReset, isInHunk) = (nil, true)
      return colour == nil ? write(line) : addHunkHeading(line)
    }
    isInHunk = isInHunk && line.first.map("+- \\".utf8.contains) ?? true
    guard isInHunk, let reset = hunkReset else {
      guard colour != nil else { return isInHunk ? write(line) : addAboveHunks(line) }
      // The names of branches, which git colours there, can hold no escape.
      guard line.starts(with: "commit ".utf8) else {
        return write(DiffColours.withoutLastReset(line))
      }
      while let byte = line.popFirst() {
        output.append(byte)
        DiffColours.takeCodes(from: &line)
      }
      return
    }
    guard reset == DiffColours.gitReset else {
      // GNU diff leaves alone the lines that have not changed.
      return write(colour == nil ? line : DiffColours.removing(reset, fromEndOf: line) ?? line)
    }
    if let colour, line.first == .ascii("+"), line.dropFirst().starts(with: reset),
      addParts(of: line.dropFirst(1 + reset.count), in: colour)
    {
      return
    }
    // Git ends the colour before a carriage return.
    let ending = line.last == 0x0D ? 1 : 0
    guard let text = DiffColours.removing(reset, fromEndOf: line.dropLast(ending)) else {
      return write(line)
    }
    write(text)
    write(line.suffix(ending))
  }

  /// Git colours the counts in its table of files.
  private mutating func addAboveHunks(_ line: Bytes) {
    guard let bar = line.lastIndex(of: .ascii("|")) else { return write(line) }
    var (plain, rest) = (Array(line[..<bar]), line[bar...])
    while let byte = rest.popFirst() {
      plain.append(byte)
      DiffColours.takeCodes(from: &rest)
    }
    if DiffStat.isLine(plain[...]) { output += plain } else { write(line) }
  }

  private mutating func addHunkHeading(_ line: Bytes) {
    let numbers = line.prefix { $0 != DiffColours.escape }
    var rest = line[numbers.endIndex...]
    let reset = DiffColours.takeCode(from: &rest).map(Array.init) ?? []
    hunkReset = reset
    write(numbers)
    guard reset == DiffColours.gitReset, rest.last != nil else { return write(rest) }
    // Git colours the space by itself, and then the function's name, each only if that is set.
    var name = rest
    DiffColours.takeCode(from: &name)
    guard name.popFirst() == 0x20, name.starts(with: reset) else { return write(rest) }
    name = name.dropFirst(reset.count)
    DiffColours.takeCode(from: &name)
    output.append(0x20)
    write(DiffColours.removing(reset, fromEndOf: name) ?? name)
  }

  /// Git writes an added line as its indent, its text in `colour` and its trailing blanks, of which
  /// the first and the last may have a colour for errors. Returns false if the line is not like that.
  private mutating func addParts(of line: Bytes, in colour: Bytes) -> Bool {
    let reset = DiffColours.gitReset
    func isBlank(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x09 || byte == 0x0D }
    var (rest, indent) = (line, [UInt8]())
    while !rest.isEmpty, !rest.starts(with: colour) {
      let isError = DiffColours.takeCode(from: &rest) != nil
      let blanks = rest.prefix(while: isBlank)
      rest = rest.dropFirst(blanks.count)
      guard !blanks.isEmpty, !isError || rest.starts(with: reset) else { return false }
      indent += blanks
      if isError { rest = rest.dropFirst(reset.count) }
    }
    var trail = [UInt8]()
    if !rest.isEmpty {
      let bare = rest.reversed().prefix(while: isBlank).count
      guard
        var text = DiffColours.removing(
          reset, fromEndOf: rest.dropFirst(colour.count).dropLast(bare))
      else { return false }
      trail = Array(rest.suffix(bare))
      let blanks = text.suffix(text.reversed().prefix(while: isBlank).count)
      if !blanks.isEmpty, let start = text.lastIndex(of: DiffColours.escape),
        case var code = text[start..<blanks.startIndex], DiffColours.takeCode(from: &code) != nil,
        code.isEmpty, let before = DiffColours.removing(reset, fromEndOf: text[..<start])
      {
        (text, trail) = (before, blanks + trail)
      }
      rest = text
    }
    output.append(.ascii("+"))
    output += indent
    write(rest)
    output += trail
    return true
  }

  private mutating func write(_ bytes: Bytes) { output += UnsafeRawBufferPointer(rebasing: bytes) }

  private static func isReset(_ code: Bytes) -> Bool {
    code.elementsEqual(gitReset) || code.elementsEqual(gnuReset)
  }

  private static func removing(_ code: [UInt8], fromEndOf line: Bytes) -> Bytes? {
    line.suffix(code.count).elementsEqual(code) ? line.dropLast(code.count) : nil
  }

  /// Git puts a tab after a name with a space in it, which may follow the code.
  private static func withoutLastReset(_ line: Bytes) -> Bytes {
    removing(gitReset, fromEndOf: line) ?? removing(gnuReset, fromEndOf: line)
      ?? removing(gitReset + [0x09], fromEndOf: line) ?? line
  }

  /// Takes every colour code off the start of `line`, and returns the last.
  @discardableResult
  private static func takeCodes(from line: inout Bytes) -> Bytes? {
    var last: Bytes?
    while let code = takeCode(from: &line) { last = code }
    return last
  }

  @discardableResult
  private static func takeCode(from line: inout Bytes) -> Bytes? {
    guard line.first == escape, line.dropFirst().first == .ascii("["),
      let end = line.dropFirst(2).firstIndex(where: { $0 < 0x30 || $0 > 0x3B }),
      line[end] == .ascii("m")
    else { return nil }
    defer { line = line[(end + 1)...] }
    return line[...end]
  }
}
