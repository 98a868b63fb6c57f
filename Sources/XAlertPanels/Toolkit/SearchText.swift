import CXAlertGio
import Glibc
import Synchronization

/// Text as every search sees it: without case, accents or compatibility forms, as GLib has them.
package enum SearchText {
  /// A scalar of folded text. One that is written may come to several, as `ß` does, or to none.
  struct Letter {
    var value: UInt32
    var isCapital: Bool
  }

  /// What is known of each scalar, since asking GLib is slow. Untouched pages take no memory. The
  /// threads that read folders share it, so every access is atomic.
  nonisolated(unsafe) private static let known: UnsafeMutablePointer<Atomic<gint>> =
    g_malloc0_n(0x110000, gsize(MemoryLayout<gint>.size)).assumingMemoryBound(to: Atomic<gint>.self)
  /// The bits of an entry in `known`, above its one folded scalar, which is 0 if there is none.
  private static var isKnown: gint { 1 << 21 }
  private static var isCapital: gint { 1 << 22 }
  private static var isSeveral: gint { 1 << 23 }
  private static var mayJoin: gint { 1 << 24 }
  /// A stroke is no accent to Unicode, but it is to whoever lacks the key. `g_str_to_ascii` knows
  /// only some of these.
  private static let strokeless: [String: String] = [
    "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "l·": "l", "ʼn": "n", "ŧ": "t",
  ]

  /// The folded UTF-8 of `text`, with a zero after it.
  package static func fold(_ text: String) -> [UInt8] {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(text.utf8.count + 1)
    fold(text, into: &bytes)
    return bytes
  }

  static func fold(_ text: String, into output: inout [UInt8]) {
    var (text, start) = (text, output.count)
    text.withUTF8 { output.append(contentsOf: $0) }
    let isPlain = output.withUnsafeMutableBufferPointer {
      let added = UnsafeMutableBufferPointer(rebasing: $0[start...])
      return foldASCII(UnsafeBufferPointer(added), into: added)
    }
    if !isPlain {
      output.removeLast(output.count - start)
      spell(text) { letter, _ in
        UTF8.encode(Unicode.Scalar(letter.value) ?? " ") { output.append($0) }
      }
    }
    output.append(0)
  }

  /// Folds byte for byte, which serves for most text. Returns false if it must be spelled instead.
  static func foldASCII(
    _ bytes: UnsafeBufferPointer<UInt8>, into output: UnsafeMutableBufferPointer<UInt8>
  ) -> Bool {
    var seen: UInt8 = 0
    for index in 0..<bytes.count {
      let byte = bytes[index]
      seen |= byte | (byte == 0x1B ? 0x80 : 0)
      output[index] = folded(ascii: byte)
    }
    return seen < 0x80
  }

  /// Calls `body` with each letter, and the UTF-8 offset of what it was written as.
  @inline(__always)
  static func spell(_ text: String, _ body: (_ letter: Letter, _ offset: Int) -> Void) {
    var last: (letter: Letter, offset: Int)?
    var offset = 0
    @inline(__always) func add(_ value: UInt32, isCapital: Bool) {
      if let last { body(last.letter, last.offset) }
      last = (Letter(value: value, isCapital: isCapital), offset)
    }
    let known = known
    // Colour codes are not shown, so they must not match.
    let hasEscape = text.withCString { memchr($0, 0x1B, text.utf8.count) != nil }
    for scalar in (hasEscape ? text.printable : text).unicodeScalars {
      defer { offset += UTF8.width(scalar) }
      if scalar.isASCII {
        add(UInt32(folded(ascii: UInt8(scalar.value))), isCapital: scalar.value &- 0x41 < 26)
        continue
      }
      var entry = known[Int(scalar.value)].load(ordering: .relaxed)
      if entry == 0 { entry = learn(scalar) }
      let value = UInt32(entry & (isKnown - 1))
      if entry & isSeveral != 0 {
        for part in folded(scalar) { add(part.value, isCapital: entry & isCapital != 0) }
      } else if entry & mayJoin != 0, let joined = compose(last?.letter.value, value) {
        last?.letter.value = joined
      } else if value != 0 {
        add(value, isCapital: entry & isCapital != 0)
      }
    }
    if let last { body(last.letter, last.offset) }
  }

  /// Of `candidates` that all fold as `typed` does, the one that is most like it.
  static func closest<Candidate>(
    to typed: String, among candidates: [Candidate], text: (Candidate) -> String
  ) -> Candidate? {
    let caseless = take(g_utf8_casefold(typed, -1))
    return candidates.first { text($0).hasSameBytes(as: typed) }
      ?? candidates.first { text($0) == typed }
      ?? candidates.first { take(g_utf8_casefold(text($0), -1)) == caseless } ?? candidates.first
  }

  /// Of `candidates` that all begin as `typed` does once folded, one that has no more than that, or
  /// else the one whose start is most like it.
  static func closestStart<Candidate>(
    to typed: String, among candidates: [Candidate], isWhole: (Candidate) -> Bool,
    text: (Candidate) -> String
  ) -> Candidate? {
    let (count, lowered) = (typed.count, typed.lowercased())
    return closest(to: typed, among: candidates.filter(isWhole), text: text)
      ?? candidates.first { text($0).prefix(count).lowercased() == lowered } ?? candidates.first
  }

  /// Lower case, with a space for a control character.
  private static func folded(ascii byte: UInt8) -> UInt8 {
    max(0x20, byte | (byte &- 0x41 < 26 ? 0x20 : 0))
  }

  private static func learn(_ scalar: Unicode.Scalar) -> gint {
    let parts = folded(scalar)
    let first = parts.first?.value ?? 0
    var entry = isKnown | gint(first) | (parts.count > 1 ? isSeveral : 0)
    if g_unichar_isupper(scalar.value) != 0 { entry |= isCapital }
    if joinsLetters(first) { entry |= mayJoin }
    known[Int(scalar.value)].store(entry, ordering: .relaxed)
    return entry
  }

  /// The vowels and finals of Hangul join their syllable. A mark that is no accent joins only a
  /// letter of its own script, as a voicing mark does its kana, and most join none.
  private static func joinsLetters(_ value: UInt32) -> Bool {
    let neighbours = (value & ~0xFF)...(value | 0xFF)
    return (0x1160..<0x1200).contains(value)
      || g_unichar_ismark(value) != 0 && neighbours.contains { compose($0, value) != nil }
  }

  private static func folded(_ scalar: Unicode.Scalar) -> [Unicode.Scalar] {
    let parts = take(g_utf8_normalize(String(scalar), -1, G_NORMALIZE_ALL)).unicodeScalars
    let bare = take(g_utf8_casefold(String(parts.filter { !isIgnored($0.value) }), -1))
    let whole = take(g_utf8_normalize(bare, -1, G_NORMALIZE_DEFAULT_COMPOSE))
    return Array((strokeless[whole] ?? whole).unicodeScalars)
  }

  /// Accents, the vowel points that Hebrew, Arabic and Syriac mostly leave out, and variation
  /// selectors. Other marks, such as Hindi's vowels, make another word.
  private static func isIgnored(_ value: UInt32) -> Bool {
    let blocks: [ClosedRange<UInt32>] = [
      0x300...0x74F, 0x1AB0...0x1AFF, 0x1DC0...0x1DFF, 0xFB1E...0xFB1E, 0xFE00...0xFE2F,
      0xE0100...0xE01EF,
    ]
    let isTatweel = value == 0x640
    return isTatweel || (g_unichar_ismark(value) != 0 && blocks.contains { $0.contains(value) })
  }

  private static func compose(_ first: UInt32?, _ second: UInt32) -> UInt32? {
    var joined: gunichar = 0
    return first.flatMap { g_unichar_compose($0, second, &joined) != 0 ? joined : nil }
  }

  private static func take(_ text: UnsafeMutablePointer<gchar>?) -> String {
    defer { g_free(text) }
    return text.map { String(cString: $0) } ?? ""
  }
}
