import Glibc
import XAlertCore

/// An encoding. Decoding puts a replacement mark, U+FFFD, for whatever is not valid in it.
package struct Charset: Sendable {
  package static let utf8: Charset = Charset(named: "UTF-8")

  /// That of the arguments, the variables, the standard streams and the names of files.
  /// The C locale, and one that is not installed, count as UTF-8.
  package static let current: Charset = {
    guard let locale = newlocale(1 << LC_CTYPE, "", nil) else { return .utf8 }
    defer { freelocale(locale) }
    let name = String(cString: nl_langinfo_l(nl_item(CODESET), locale))
    return name == "ANSI_X3.4-1968" ? .utf8 : Charset(named: name)
  }()

  /// The byte order marks. One that starts with another comes before it.
  package static let marks: [(bytes: [UInt8], charset: Charset)] = [
    ([0xEF, 0xBB, 0xBF], .utf8),
    ([0xFF, 0xFE, 0, 0], Charset(named: "UTF-32LE", width: 4)),
    ([0, 0, 0xFE, 0xFF], Charset(named: "UTF-32BE", width: 4)),
    ([0xFF, 0xFE], Charset(named: "UTF-16LE", width: 2)),
    ([0xFE, 0xFF], Charset(named: "UTF-16BE", width: 2)),
  ]

  package static let replacement: Unicode.Scalar = "\u{FFFD}"

  package let name: String
  /// The bytes in one unit. With 1, the encoding extends ASCII.
  package let width: Int

  /// `name` is iconv's.
  package init(named name: String, width: Int = 1) {
    (self.name, self.width) = (name, width)
  }

  /// The encoding that the byte order mark of `bytes` names, and how many bytes are marks.
  package static func marked(in bytes: [UInt8]) -> (charset: Charset, markLength: Int)? {
    guard let (mark, charset) = marks.first(where: { bytes.starts(with: $0.bytes) }) else {
      return nil
    }
    // Some editors add another mark each time that they save.
    var length = mark.count
    while bytes[length...].starts(with: mark) { length += mark.count }
    return (charset, length)
  }

  package var isUTF8: Bool { name == "UTF-8" }

  package func decode(_ bytes: UnsafeRawBufferPointer) -> String {
    agreesWithUTF8(on: bytes)
      ? String(decoding: bytes, as: UTF8.self)
      : String(decoding: convert(bytes) { _, _ in }, as: UTF8.self)
  }

  package func decode(_ bytes: [UInt8]) -> String { bytes.withUnsafeBytes(decode) }

  /// Whether `text`, which `bytes` were decoded to, has lost any of them.
  package func hasLost(_ bytes: some Sequence<UInt8>, in text: String) -> Bool {
    text.hasReplacementMark && !encode(text).elementsEqual(bytes)
  }

  package func encode(_ text: String) -> [UInt8] {
    var text = text
    return text.withUTF8 { encode(utf8: UnsafeRawBufferPointer($0)) }
  }

  /// A character that the encoding lacks stays UTF-8. The result is the only copy, for a secret's sake.
  package func encode(utf8 text: UnsafeRawBufferPointer) -> [UInt8] {
    if agreesWithUTF8(on: text) { return Array(text) }
    var bytes: [UInt8] = []
    bytes.reserveCapacity(max(2, width) * text.count + Converter.slack)
    Converter(from: "UTF-8", to: name).convert(text, into: &bytes) {
      let length = (~$0[0]).leadingZeroBitCount.clamped(1, $0.count)
      $1 += $0.prefix(length)
      return length
    }
    return bytes
  }

  /// The bytes behind each replacement mark in the text of `bytes`, in order.
  func replaced(in bytes: [UInt8]) -> [[UInt8]] {
    let mark = String(Charset.replacement)
    guard isUTF8 else {
      var invalid: [Int: [UInt8]] = [:]
      let text = bytes.withUnsafeBytes { convert($0) { invalid[$0] = Array($1) } }
      return text.indices.filter { text[$0...].starts(with: mark.utf8) }
        .map { invalid[$0] ?? encode(mark) }
    }
    var (parser, input, rest) = (UTF8.ForwardParser(), bytes.makeIterator(), bytes[...])
    var found: [[UInt8]] = []
    while true {
      switch parser.parseScalar(from: &input) {
      case .emptyInput: return found
      case .valid(let units):
        if UTF8.decode(units) == Charset.replacement { found.append(Array(units)) }
        rest = rest.dropFirst(units.count)
      case .error(let length):
        found.append(Array(rest.prefix(length)))
        rest = rest.dropFirst(length)
      }
    }
  }

  private func agreesWithUTF8(on bytes: UnsafeRawBufferPointer) -> Bool {
    isUTF8 || (width == 1 && bytes.allSatisfy { $0 < 0x80 })
  }

  /// `bytes` in UTF-8, without a last part of a unit. `onInvalid` is told where each mark goes.
  private func convert(
    _ bytes: UnsafeRawBufferPointer, onInvalid: (Int, Slice<UnsafeRawBufferPointer>) -> Void
  ) -> [UInt8] {
    var text: [UInt8] = []
    let units = UnsafeRawBufferPointer(rebasing: bytes.dropLast(bytes.count % width))
    Converter(from: name, to: "UTF-8").convert(units, into: &text) { rest, text in
      onInvalid(text.count, rest.prefix(width))
      text += String(Charset.replacement).utf8
      return width
    }
    return text
  }
}
