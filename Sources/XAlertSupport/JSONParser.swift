import XAlertCore

/// Reads JSON as people write it: a trailing comma and comments are fine.
package struct JSONParser {
  package static let sizeLimit: Int = 4 << 20
  package static let depthLimit: Int = 32

  private let bytes: [UInt8]
  private let isExact: Bool
  private var position: Int = 0

  /// With `isExact`, an escape for half a character is an error, and not a replacement mark.
  /// - Throws: An error that names the line.
  package static func parse(_ text: String, isExact: Bool = false) throws(AlertError) -> JSON {
    var parser = JSONParser(bytes: Array(text.utf8), isExact: isExact)
    let value = try parser.value(depth: 1)
    guard parser.peek() == nil else { throw parser.problem("text follows the end; remove it") }
    return value
  }

  private mutating func value(depth: Int) throws(AlertError) -> JSON {
    switch peek() {
    case "{":
      var keys: Set<String> = []
      return .object(
        try sequence(closedBy: "}", depth: depth) { (parser) throws(AlertError) in
          guard parser.peek() == "\"" else { throw parser.expected("a key in double quotes") }
          let key = try parser.string()
          guard keys.insert(key).inserted else {
            throw parser.problem("the key \"\(key)\" is given twice; keep one")
          }
          guard parser.take(":") else { throw parser.expected("':' after the key \"\(key)\"") }
          return JSON.Member(key, try parser.value(depth: depth + 1))
        })
    case "[":
      return .array(
        try sequence(closedBy: "]", depth: depth) { (parser) throws(AlertError) in
          try parser.value(depth: depth + 1)
        })
    case "\"": return .string(try string())
    default: return try word()
    }
  }

  private mutating func sequence<Element>(
    closedBy end: Unicode.Scalar, depth: Int,
    _ element: (inout JSONParser) throws(AlertError) -> Element
  ) throws(AlertError) -> [Element] {
    guard depth <= JSONParser.depthLimit else {
      throw problem("nested deeper than the limit of \(JSONParser.depthLimit) levels; flatten it")
    }
    position += 1
    var elements: [Element] = []
    while !take(end) {
      elements.append(try element(&self))
      guard take(",") || peek() == end else { throw expected("',' or '\(end)'") }
    }
    return elements
  }

  private mutating func word() throws(AlertError) -> JSON {
    let letters = bytes[position...].prefix {
      $0 > 0x20 && $0 < 0x80 && !",:]}/\"".utf8.contains($0)
    }
    let word = String(decoding: letters, as: UTF8.self)
    var value: JSON? = ["true": .bool(true), "false": .bool(false), "null": .null][
      word.lowercased()]
    if value == nil, letters.allSatisfy("0123456789+-.eE".utf8.contains) {
      value = JSONParser.number(word)
    }
    guard let value else { throw expected("a value (text goes in double quotes)") }
    position += letters.count
    return value
  }

  /// It keeps the spelling. What JSON has no number for is text if it has a sign or zeros in front,
  /// as a telephone number does, and `.5` and `1.` are mended.
  private static func number(_ word: String) -> JSON? {
    guard let value = Double(word), value.isFinite else { return nil }
    if JSON.number(value).text == word { return .number(value) }
    let parts = word.lowercased().drop { $0 == "-" }.prefix { $0 != "e" }
      .split(separator: ".", omittingEmptySubsequences: false)
    if parts[0] != "0", ["0", "+"].contains(parts[0].prefix(1)) { return .string(word) }
    return parts.contains("") ? DecimalNumber(word).flatMap { number($0.text) } : .numeral(word)
  }

  private mutating func string() throws(AlertError) -> String {
    var text: [UInt8] = []
    position += 1
    while position < bytes.count, bytes[position] != UInt8(ascii: "\n") {
      let byte = bytes[position]
      position += 1
      if byte == UInt8(ascii: "\"") { return String(decoding: text, as: UTF8.self) }
      if byte == UInt8(ascii: "\\") { text += try escape().utf8 } else { text.append(byte) }
    }
    throw problem("a text has no closing quote; add one, and write a line break as \\n")
  }

  private mutating func escape() throws(AlertError) -> String {
    let simple: [Unicode.Scalar: String] = [
      "\"": "\"", "\\": "\\", "/": "/", "b": "\u{8}", "f": "\u{C}", "n": "\n", "r": "\r", "t": "\t",
    ]
    if position < bytes.count, let text = simple[Unicode.Scalar(bytes[position])] {
      position += 1
      return text
    }
    position -= 1
    var units: [UInt16] = []
    while bytes[position...].starts(with: "\\u".utf8), position + 6 <= bytes.count,
      case let digits = String(decoding: bytes[position + 2..<position + 6], as: UTF8.self),
      digits.allSatisfy(\.isHexDigit), let unit = UInt16(digits, radix: 16)
    {
      units.append(unit)
      position += 6
    }
    guard !units.isEmpty else { throw problem("unknown escape; write a backslash as \\\\") }
    guard !isExact || String(validating: units, as: UTF16.self) != nil else {
      throw problem(
        "a \\u escape is half of a character; give both halves, or the character itself")
    }
    return String(decoding: units, as: UTF16.self)
  }

  /// The next byte that is neither white space nor in a comment.
  private mutating func peek() -> Unicode.Scalar? {
    while position < bytes.count {
      let byte = bytes[position]
      if byte == UInt8(ascii: "/"), bytes[position...].starts(with: "//".utf8) {
        position = bytes[position...].firstIndex(of: UInt8(ascii: "\n")) ?? bytes.count
      } else if byte == UInt8(ascii: "/"), bytes[position...].starts(with: "/*".utf8) {
        position += 2
        while position < bytes.count, !bytes[position...].starts(with: "*/".utf8) { position += 1 }
        position = min(position + 2, bytes.count)
      } else if byte == 0x20 || (0x09...0x0D).contains(byte) {
        position += 1
      } else if byte == 0xC2, bytes[position...].starts(with: "\u{A0}".utf8) {
        // Text copied from a web page is indented with no-break spaces.
        position += 2
      } else if byte == 0xEF, bytes[position...].starts(with: "\u{FFFD}".utf8) {
        // So is a stored file in an old encoding, where they are not valid.
        position += 3
      } else {
        return Unicode.Scalar(byte)
      }
    }
    return nil
  }

  private mutating func take(_ scalar: Unicode.Scalar) -> Bool {
    guard peek() == scalar else { return false }
    position += 1
    return true
  }

  private func expected(_ what: String) -> AlertError {
    let rest = bytes[position...].prefix(24).prefix { $0 != UInt8(ascii: "\n") }
    let found = rest.isEmpty ? "the end" : "'\(String(decoding: rest, as: UTF8.self))'"
    return problem("expected \(what), but found \(found)")
  }

  private func problem(_ message: String) -> AlertError {
    let line = bytes[..<position].count { $0 == UInt8(ascii: "\n") } + 1
    return .invalid("line \(line): \(message)")
  }
}
