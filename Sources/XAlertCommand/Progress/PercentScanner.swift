import XAlertSupport

/// Finds how far a program has come in the output that it writes for people.
package struct PercentScanner {
  /// Whether curl's table has begun, whose rows have no percent sign.
  private var isInCurlTable: Bool = false

  package init() {}

  /// The share done, from 0 to 1, if `text` tells it. The line need not be finished.
  package mutating func fraction(in text: String) -> Double? {
    var text = text
    let (hasSign, percent) = text.withUTF8 { bytes in
      let signs = bytes.indices.reversed().lazy.filter { bytes[$0] == UInt8(ascii: "%") }
      return (
        !signs.isEmpty, signs.compactMap { PercentScanner.percent(before: $0, in: bytes) }.first
      )
    }
    if hasSign, percent == nil, text.mentions("% Received % Xferd") { isInCurlTable = true }
    return (percent ?? (isInCurlTable ? PercentScanner.percent(inCurlRow: text) : nil)).map {
      $0 / 100
    }
  }

  /// The number that ends at a percent sign, unless it is part of a word or of an escaped address.
  private static func percent(before sign: Int, in bytes: UnsafeBufferPointer<UInt8>) -> Double? {
    func isDigit(_ place: Int) -> Bool {
      bytes.indices.contains(place) && (0x30...0x39).contains(bytes[place])
    }
    func isLetter(_ place: Int) -> Bool {
      bytes.indices.contains(place) && (0x61...0x7A).contains(bytes[place] | 0x20)
    }
    guard !isDigit(sign + 1), !isLetter(sign + 1) else { return nil }
    let end = sign > 0 && bytes[sign - 1] == UInt8(ascii: " ") ? sign - 1 : sign
    var start = end
    while isDigit(start - 1) { start -= 1 }
    guard start < end else { return nil }
    if isDigit(start - 2), ".,".utf8.contains(bytes[start - 1]) {
      start -= 1
      while isDigit(start - 1) { start -= 1 }
    }
    // A colour's escape sequence ends in a letter too.
    let sequence = bytes[..<start].dropLast().reversed().drop { (0x30...0x3F).contains($0) }
    guard !isLetter(start - 1) || sequence.starts(with: [UInt8(ascii: "["), 0x1B]) else {
      return nil
    }
    let digits = bytes[start..<end].map { $0 == UInt8(ascii: ",") ? UInt8(ascii: ".") : $0 }
    return Double(String(decoding: digits, as: UTF8.self)).flatMap { $0 <= 100 ? $0 : nil }
  }

  /// A row starts with a percentage and a size for the total, the download and the upload.
  private static func percent(inCurlRow text: String) -> Double? {
    let cells = text.split(separator: " ", maxSplits: 8)
    guard cells.count >= 8, let total = UInt8(cells[0]), total <= 100,
      let received = UInt8(cells[2]), let sent = UInt8(cells[4])
    else { return nil }
    // With no known size, curl calls whatever it has so far 100%.
    return cells[1] == "0" || (total == 100 && received == 0 && sent == 0) ? nil : Double(total)
  }
}
