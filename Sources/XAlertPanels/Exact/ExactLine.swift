/// One line of exact text as it shows, with an escape such as `‹U+200B›` for whatever could hide.
/// The signs that escapes are made of are escaped too, so no two lines show the same.
struct ExactLine {
  struct Mark {
    /// UTF-8 offsets in what shows, and in the line's own bytes.
    let shown: Range<Int>
    let source: Range<Int>
    /// Whether it is a tab of the indent or the last line's end, which hide nothing.
    var isQuiet: Bool = false
  }

  private struct Unit {
    /// `nil` for a byte that is not UTF-8.
    let scalar: Unicode.Scalar?
    let range: Range<Int>
    var suspicion: Suspicion?

    var isBlank: Bool { scalar == " " || scalar == "\t" }
  }

  private static let tabStop: Int = 4
  /// Longer runs of blanks, which could push the rest out of sight, are counted instead.
  private static let widestIndent: Int = 40
  private static let widestGap: Int = 15
  private static let mostMarks: Int = 3
  private static let names: [Unicode.Scalar?: String] = [
    "\0": "NUL", "\u{7}": "BEL", "\u{8}": "BS", "\t": "TAB", "\n": "LF", "\r": "CR",
    "\u{1B}": "ESC", " ": "SP", "\u{7F}": "DEL",
  ]

  private(set) var string: String = ""
  private(set) var marks: [Mark] = []
  private var column: Int = 0

  /// A long line comes in parts, of which only one starts it and one ends it.
  init(_ bytes: UnsafeRawBufferPointer, starts: Bool = true, ends: Bool = true) {
    if ExactLine.isPlain(bytes, indent: starts),
      !bytes.prefix(ExactLine.widestIndent).contains(0x09)
    {
      string = String(decoding: bytes, as: UTF8.self)
      return
    }
    let units = ExactLine.judged(ExactLine.units(of: bytes))
    var place = 0
    while place < units.count {
      guard units[place].isBlank else {
        place = add(units, from: place, of: bytes)
        continue
      }
      let end = units[place...].firstIndex { !$0.isBlank } ?? units.count
      let isLast = end == units.count || (end == units.count - 1 && units[end].scalar == "\r")
      add(
        blanks: units[place..<end], isIndent: starts && place == 0, isTrailing: ends && isLast,
        of: bytes)
      place = end
    }
  }

  /// One that is known to hide nothing.
  init(plain bytes: ArraySlice<UInt8>) { string = String(decoding: bytes, as: UTF8.self) }

  /// A run of empty lines.
  init(blankLines count: Int) { addEscape("LF", count: count, for: 0..<count - 1) }

  var hasMarks: Bool { marks.contains { !$0.isQuiet } }

  /// Shows that a line feed ends the text.
  mutating func addLastBreak(at end: Int) { addMark("¶", for: end..<end + 1, isQuiet: true) }

  /// The offset in the line's own bytes of one in what shows. An escape is taken whole.
  func source(of offset: Int, isEnd: Bool) -> Int {
    let offset = min(offset, string.utf8.count)
    guard let mark = marks.last(where: { $0.shown.lowerBound < offset }) else { return offset }
    guard offset >= mark.shown.upperBound else {
      return isEnd ? mark.source.upperBound : mark.source.lowerBound
    }
    return mark.source.upperBound + offset - mark.shown.upperBound
  }

  /// Whether it surely needs no escape. It looks at eight bytes at a time, as every line of a diff
  /// passes here before the panel opens.
  static func isPlain(_ bytes: UnsafeRawBufferPointer, indent: Bool = true) -> Bool {
    guard let last = bytes.last else { return true }
    guard last > 0x20 else { return false }
    var (place, width) = (0, 0)
    while indent, bytes[place] == 0x20 || bytes[place] == 0x09 {
      (place, width) = (place + 1, width + (bytes[place] == 0x09 ? tabStop : 1))
    }
    guard width <= widestIndent else { return false }
    let (ones, highs): (UInt64, UInt64) = (0x0101_0101_0101_0101, 0x8080_8080_8080_8080)
    while place + 8 <= bytes.count {
      let word = bytes.loadUnaligned(fromByteOffset: place, as: UInt64.self)
      // A high bit is set for a byte below a space, and for one above a tilde.
      guard (word | (word &- ones &* 0x20) | (word &+ ones)) & highs == 0, word != ones &* 0x20
      else { return false }
      place += 8
    }
    return bytes[place...].allSatisfy { $0 >= 0x20 && $0 < 0x7F }
  }

  private static func units(of bytes: UnsafeRawBufferPointer) -> [Unit] {
    var (units, parser, source, place) = ([Unit](), UTF8.ForwardParser(), bytes.makeIterator(), 0)
    units.reserveCapacity(bytes.count)
    while true {
      switch parser.parseScalar(from: &source) {
      case .emptyInput: return units
      case .valid(let encoded):
        let scalar = UTF8.decode(encoded)
        units.append(
          Unit(scalar: scalar, range: place..<place + encoded.count, suspicion: Suspicion(scalar)))
        place += encoded.count
      case .error(let length):
        units += (place..<place + length).map {
          Unit(scalar: nil, range: $0..<$0 + 1, suspicion: .hidden)
        }
        place += length
      }
    }
  }

  /// Clears the letters and marks that are at home in their words.
  private static func judged(_ given: [Unit]) -> [Unit] {
    var (units, start) = (given, 0)
    guard units.contains(where: { $0.scalar?.isASCII == false }) else { return units }
    func isInWord(_ unit: Unit) -> Bool {
      guard let scalar = unit.scalar, unit.suspicion != .hidden else { return false }
      return unit.suspicion == .mark || unit.suspicion == .foreignLetter
        || scalar.properties.isAlphabetic
    }
    while start < units.count {
      let end = units[start...].firstIndex { !isInWord($0) } ?? units.count
      judge(word: &units[start..<end])
      start = end + 1
    }
    return units
  }

  private static func judge(word: inout ArraySlice<Unit>) {
    func script(_ unit: Unit) -> UInt32 {
      let value = unit.scalar?.value ?? 0
      return value < 0x370 || (0x1E00...0x1EFF).contains(value) ? 0 : value >> 8
    }
    let letters = word.filter { $0.suspicion != .mark }
    let hasLatin = letters.contains { script($0) == 0 }
    let home = letters.first { $0.suspicion == nil }.map(script)
    var base: Int?
    for place in word.indices {
      guard let scalar = word[place].scalar else { continue }
      switch word[place].suspicion {
      case .foreignLetter where !hasLatin && script(word[place]) == home:
        word[place].suspicion = nil
      // Any Greek, Cyrillic or Armenian letter is out of place among Latin ones.
      case nil where hasLatin && (0x370..<0x590).contains(scalar.value):
        word[place].suspicion = .lookAlike
      case .mark:
        if let base, place - base <= mostMarks, word[place - 1].suspicion == nil,
          let letter = word[base].scalar, let previous = word[place - 1].scalar,
          Suspicion.belongs(scalar, on: letter, after: previous)
        {
          word[place].suspicion = nil
        }
        continue
      default: break
      }
      base = place
    }
  }

  /// Adds one character, or an escape for all that are the same in a row. Returns the next place.
  private mutating func add(_ units: [Unit], from place: Int, of bytes: UnsafeRawBufferPointer)
    -> Int
  {
    let unit = units[place]
    if let scalar = unit.scalar, unit.suspicion == nil {
      string.unicodeScalars.append(scalar)
      column += 1
      return place + 1
    }
    return addEscape(for: units[place...], of: bytes)
  }

  private mutating func addEscape(for units: ArraySlice<Unit>, of bytes: UnsafeRawBufferPointer)
    -> Int
  {
    let unit = units[units.startIndex]
    let byte = bytes[unit.range.lowerBound]
    let same = units.prefix {
      $0.scalar == unit.scalar && $0.suspicion == unit.suspicion
        && bytes[$0.range.lowerBound] == byte
    }
    var name =
      ExactLine.names[unit.scalar] ?? unit.scalar?.codePoint ?? "0x"
      + String(byte, radix: 16, uppercase: true)
    // A letter that reads from the right would turn its own escape round.
    if let scalar = unit.scalar, unit.suspicion == .lookAlike || unit.suspicion == .foreignLetter,
      !scalar.isInRightToLeftScript
    {
      name = "\(scalar) \(name)"
    }
    let start = unit.range.lowerBound
    addEscape(name, count: same.count, for: start..<start + same.count * unit.range.count)
    return same.endIndex
  }

  private mutating func add(
    blanks: ArraySlice<Unit>, isIndent: Bool, isTrailing: Bool, of bytes: UnsafeRawBufferPointer
  ) {
    let width = blanks.reduce(0) { $0 + ($1.scalar == " " ? 1 : ExactLine.tabStop) }
    guard !isTrailing, width <= (isIndent ? ExactLine.widestIndent : ExactLine.widestGap) else {
      var rest = blanks
      while !rest.isEmpty { rest = rest[addEscape(for: rest, of: bytes)...] }
      return
    }
    for unit in blanks {
      if unit.scalar == " " {
        string += " "
        column += 1
      } else {
        let padding = String(
          repeating: " ", count: ExactLine.tabStop - 1 - column % ExactLine.tabStop)
        addMark("⇥" + padding, for: unit.range, isQuiet: isIndent)
      }
    }
  }

  private mutating func addEscape(_ name: String, count: Int, for source: Range<Int>) {
    addMark(count > 1 ? "‹\(count)×\(name)›" : "‹\(name)›", for: source, isQuiet: false)
  }

  private mutating func addMark(_ text: String, for source: Range<Int>, isQuiet: Bool) {
    let start = string.utf8.count
    string += text
    column += text.unicodeScalars.count
    marks.append(Mark(shown: start..<string.utf8.count, source: source, isQuiet: isQuiet))
  }
}
