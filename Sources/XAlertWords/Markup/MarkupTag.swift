/// One known tag, such as `<span color="red">` or `</b>`.
struct MarkupTag {
  /// What a tag does. Tags that mean the same share a case, and so close each other.
  enum Kind: Equatable {
    case bold, italic, underline, strikethrough, code, big, small, span, font, link
    case image, lineBreak, wrapper
    // HTML only.
    case paragraph, line, preformatted, item, quote, rule, hidden, ignored
    case table, row, cell, headerCell
    case heading(Int)
    case list(isNumbered: Bool)
  }

  let kind: Kind
  let isClosing: Bool
  /// Whether it ends in `/>`, and so holds no text.
  private(set) var isEmpty: Bool = false
  /// In the order written, with names in lower case and entities decoded.
  private(set) var attributes: [(name: String, value: String)] = []
  /// The offset just past its `>`.
  private(set) var end: Int

  /// Reads the tag at `start`. It never looks past the next `<`, which keeps the reader linear.
  init?(in bytes: [UInt8], at start: Int, syntax: MarkupSyntax) {
    guard bytes[start] == .ascii("<") else { return nil }
    var cursor = Cursor(bytes: bytes, position: start + 1)
    isClosing = cursor.skip("/")
    let name = cursor.name()
    guard let kind = MarkupTag.inline[name] ?? (syntax != .inline ? MarkupTag.html[name] : nil)
    else { return nil }
    (self.kind, end) = (kind, start)
    while true {
      cursor.skipSpace()
      isEmpty = cursor.skip("/")
      if cursor.skip(">") { break }
      let name = cursor.name()
      guard !isEmpty, !isClosing, !name.isEmpty else { return nil }
      cursor.skipSpace()
      guard cursor.skip("=") else {
        // Without this rule, "a<b and c>d" would lose its middle.
        guard syntax != .inline, ["nowrap", "noshade", "border"].contains(name) else { return nil }
        continue
      }
      cursor.skipSpace()
      guard let value = cursor.value() else { return nil }
      attributes.append((name, MarkupEntity.decode(bytes, in: value)))
    }
    end = cursor.position
  }

  subscript(name: String) -> String? { attributes.first { $0.name == name }?.value }

  /// The offset just past the `<!DOCTYPE ...>`, `<?xml ...>` or simple comment at `start`.
  static func endOfDeclaration(in bytes: [UInt8], at start: Int) -> Int? {
    let opening = String(decoding: bytes[start...].prefix(9), as: UTF8.self).lowercased()
    guard ["<!doctype", "<?xml", "<!--"].contains(where: opening.hasPrefix) else { return nil }
    let end = bytes[(start + 1)...].firstIndex { $0 == .ascii("<") || $0 == .ascii(">") }
    return end.flatMap { bytes[$0] == .ascii(">") ? $0 + 1 : nil }
  }

  private static let inline: [String: Kind] = [
    "b": .bold, "strong": .bold, "i": .italic, "em": .italic, "u": .underline,
    "s": .strikethrough, "strike": .strikethrough, "del": .strikethrough, "tt": .code,
    "code": .code, "kbd": .code, "big": .big, "small": .small, "sub": .small, "sup": .small,
    "span": .span, "font": .font, "a": .link, "img": .image, "br": .lineBreak, "markup": .wrapper,
  ]

  private static let html: [String: Kind] = [
    "p": .paragraph, "blockquote": .quote, "table": .table, "dl": .paragraph,
    "hr": .rule, "div": .line, "center": .line, "tr": .row, "dt": .line, "dd": .line,
    "td": .cell, "th": .headerCell, "pre": .preformatted, "li": .item,
    "ul": .list(isNumbered: false),
    "ol": .list(isNumbered: true), "h1": .heading(1), "h2": .heading(2), "h3": .heading(3),
    "h4": .heading(4), "h5": .heading(5), "h6": .heading(6), "style": .hidden, "title": .hidden,
    "script": .hidden, "cite": .italic, "var": .italic, "samp": .code, "ins": .underline,
    "html": .ignored, "qt": .ignored, "head": .ignored, "body": .ignored, "meta": .ignored,
    "nobr": .ignored, "thead": .ignored, "tbody": .ignored,
  ]

  private struct Cursor {
    let bytes: [UInt8]
    var position: Int

    mutating func skip(_ character: Unicode.Scalar) -> Bool {
      guard position < bytes.count, bytes[position] == .ascii(character) else { return false }
      position += 1
      return true
    }

    mutating func skipSpace() { _ = take(while: \.isMarkupSpace) }

    mutating func name() -> String {
      let range = take { $0.isAlphanumeric || $0 == .ascii("_") || $0 == .ascii("-") }
      return String(decoding: bytes[range], as: UTF8.self).lowercased()
    }

    mutating func value() -> Range<Int>? {
      for quote: Unicode.Scalar in ["\"", "'"] where skip(quote) {
        let range = take { $0 != .ascii(quote) && $0 != .ascii("<") }
        return skip(quote) ? range : nil
      }
      return take { !$0.isMarkupSpace && $0 != .ascii(">") && $0 != .ascii("<") }
    }

    private mutating func take(while accepts: (UInt8) -> Bool) -> Range<Int> {
      let start = position
      while position < bytes.count, accepts(bytes[position]) { position += 1 }
      return start..<position
    }
  }
}

extension UInt8 {
  package static func ascii(_ character: Unicode.Scalar) -> UInt8 { UInt8(ascii: character) }

  var isMarkupSpace: Bool { self == 0x20 || self == 0x0A || self == 0x09 || self == 0x0D }

  package var isAlphanumeric: Bool {
    (self >= 0x30 && self <= 0x39) || (self | 0x20 >= 0x61 && self | 0x20 <= 0x7A)
  }
}
