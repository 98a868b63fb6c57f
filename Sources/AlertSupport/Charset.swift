import AlertCore
import Glibc

/// Turns any bytes into text and back without loss, so that what is only passed on stays the same.
///
/// A byte that is not valid becomes its letter in Windows-1252, followed by an invisible mark. The
/// two are one character to the fonts and the editor, and become that byte again.
package struct Charset: Sendable {
  package static let utf8: Charset = Charset(named: "UTF-8")
  static let western: Charset = Charset(named: "WINDOWS-1252")

  /// The last variation selector, which no character has a use for.
  static let byteMark: Unicode.Scalar = "\u{E01EF}"
  private static let markBytes: [UInt8] = Array(String(byteMark).utf8)
  /// Each byte's letter in Windows-1252. The five that have none keep their code point.
  private static let letters: [Unicode.Scalar] = (0...0xFF).map { (byte: UInt8) in
    Converter.text(of: [byte], in: western.name).unicodeScalars.first { $0 != "\u{FFFD}" }
      ?? Unicode.Scalar(byte)
  }
  /// The byte of each letter that can have the mark.
  private static let markedBytes: [Unicode.Scalar: UInt8] = Dictionary(
    uniqueKeysWithValues: (0x80...0xFF).map { (letters[Int($0)], $0) })

  let name: String

  /// `name` is iconv's, for a character set that extends ASCII.
  package init(named name: String) {
    self.name = name
  }

  package var isUTF8: Bool { name == "UTF-8" }

  package func decode(_ bytes: UnsafeRawBufferPointer) -> String {
    // Nearly all is ASCII, and `String(validating:)` costs far more than this look.
    if bytes.isASCII { return String(decoding: bytes, as: UTF8.self) }
    var text: [UInt8] = []
    if isUTF8 {
      let isPlain = Charset.firstMark(in: bytes) == nil
      if isPlain, let text = String(validating: bytes, as: UTF8.self) { return text }
      Charset.markInvalidUTF8(bytes, into: &text)
      return String(decoding: text, as: UTF8.self)
    }
    Converter(from: name, to: "UTF-8").convert(bytes, into: &text) { rest, text in
      Charset.mark(rest[0], into: &text)
      return 1
    }
    let decoded = String(decoding: text, as: UTF8.self)
    if encode(decoded).elementsEqual(bytes) { return decoded }
    // Some sets have two codes for one character.
    text = []
    for byte in bytes { Charset.mark(byte, into: &text) }
    return String(decoding: text, as: UTF8.self)
  }

  package func decode(_ bytes: [UInt8]) -> String { bytes.withUnsafeBytes(decode) }

  package func encode(_ text: String) -> [UInt8] {
    var text = text
    return text.withUTF8 { encode(utf8: UnsafeRawBufferPointer($0)) }
  }

  /// A character that the set lacks stays UTF-8. The result is the only copy, for a secret's sake.
  package func encode(utf8 text: UnsafeRawBufferPointer) -> [UInt8] {
    if isUTF8 ? Charset.firstMark(in: text) == nil : text.isASCII { return Array(text) }
    let converter = Converter(from: "UTF-8", to: name)
    var bytes: [UInt8] = []
    bytes.reserveCapacity(2 * text.count + Converter.slack)
    func add(_ range: Range<Int>) {
      converter.convert(UnsafeRawBufferPointer(rebasing: text[range]), into: &bytes) {
        let width = (~$0[0]).leadingZeroBitCount.clamped(1, $0.count)
        $1 += $0.prefix(width)
        return width
      }
    }
    var start = 0
    while let mark = Charset.firstMark(in: text, from: start) {
      let letter = text[start..<mark].lastIndex { !UTF8.isContinuation($0) } ?? mark
      let scalar = String(decoding: text[letter..<mark], as: UTF8.self).unicodeScalars.first
      let byte = scalar.flatMap { Charset.markedBytes[$0] }
      add(start..<(byte == nil ? mark : letter))
      if let byte { bytes.append(byte) }
      start = mark + Charset.markBytes.count
    }
    add(start..<text.count)
    return bytes
  }

  private static func mark(_ byte: UInt8, into text: inout [UInt8]) {
    UTF8.encode(letters[Int(byte)]) { text.append($0) }
    if byte >= 0x80 { text += markBytes }
  }

  /// A mark that is in the input counts as invalid too, or it would not come back.
  private static func markInvalidUTF8(_ bytes: UnsafeRawBufferPointer, into text: inout [UInt8]) {
    var (parser, rest, place) = (UTF8.ForwardParser(), bytes.makeIterator(), 0)
    while true {
      switch parser.parseScalar(from: &rest) {
      case .emptyInput: return
      case .valid(let units) where UTF8.decode(units) != byteMark:
        text += bytes[place..<place + units.count]
        place += units.count
      case .valid:
        for byte in markBytes { mark(byte, into: &text) }
        place += markBytes.count
      case .error(let length):
        for byte in bytes[place..<place + length] { mark(byte, into: &text) }
        place += length
      }
    }
  }

  private static func firstMark(in text: UnsafeRawBufferPointer, from start: Int = 0) -> Int? {
    guard let base = text.baseAddress else { return nil }
    var place = start
    while let found = memchr(base + place, Int32(markBytes[0]), text.count - place) {
      place = UnsafeRawPointer(found) - base
      if text[place...].starts(with: markBytes) { return place }
      place += 1
    }
    return nil
  }
}

extension UnsafeRawBufferPointer {
  var isASCII: Bool { allSatisfy { $0 < 0x80 } }
}
