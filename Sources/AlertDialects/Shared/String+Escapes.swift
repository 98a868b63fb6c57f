import AlertSupport
import Glibc

extension String {
  /// The text with C's escapes, such as `\n` and `\303`, replaced. Any other backslash stays.
  var unescaped: String {
    let letters: [Unicode.Scalar: UInt8] = [
      "n": 10, "t": 9, "r": 13, "b": 8, "f": 12, "v": 11, "\\": 92, "\"": 34, "'": 39, "!": 33,
    ]
    var (bytes, rest): ([UInt8], ArraySlice<UInt8>) = ([], Charset.utf8.encode(self)[...])
    while let byte = rest.popFirst() {
      guard byte == UInt8(ascii: "\\"), let next = rest.first else {
        bytes.append(byte)
        continue
      }
      let digits = rest.prefix(3).prefix { (UInt8(ascii: "0")...UInt8(ascii: "7")).contains($0) }
      if !digits.isEmpty {
        bytes.append(digits.reduce(0) { $0 &* 8 &+ ($1 - UInt8(ascii: "0")) })
        rest = rest.dropFirst(digits.count)
      } else if let replacement = letters[Unicode.Scalar(next)] {
        bytes.append(replacement)
        rest = rest.dropFirst()
      } else {
        bytes.append(byte)
      }
    }
    return Charset.utf8.decode(bytes)
  }

  /// The number that the text starts with, or 0, as C programs read one.
  var leadingInteger: Int { strtol(self, nil, 10) }

  /// The text after `prefix`, if it starts with that.
  func after(_ prefix: String) -> String? {
    guard utf8.starts(with: prefix.utf8) else { return nil }
    return String(decoding: utf8.dropFirst(prefix.utf8.count), as: UTF8.self)
  }

  /// The parts between each `separator`, empty ones included.
  func parts(separatedBy separator: Unicode.Scalar) -> [String] {
    unicodeScalars.split(separator: separator, omittingEmptySubsequences: false).map(String.init)
  }
}
