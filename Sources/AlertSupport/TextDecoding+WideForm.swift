extension TextDecoding {
  /// UTF-16 or UTF-32, in either byte order.
  package struct WideForm: Sendable {
    /// The bytes in one unit.
    private let width: Int
    private let encoding: String

    /// `nil` if the bytes are neither.
    package init?(of bytes: [UInt8]) {
      width =
        bytes.starts(with: [0xFF, 0xFE, 0, 0]) || bytes.starts(with: [0, 0, 0xFE, 0xFF]) ? 4 : 2
      guard let isBigEndian = width == 4 ? bytes[0] == 0 : WideForm.isBigEndian(utf16: bytes) else {
        return nil
      }
      encoding = "UTF-\(8 * width)\(isBigEndian ? "BE" : "LE")"
    }

    /// The text, with its byte order mark if it has one.
    package func decode(_ bytes: [UInt8]) -> String {
      Converter.text(of: bytes, in: encoding, width: width)
    }

    func encode(_ text: String) -> [UInt8] {
      var bytes: [UInt8] = []
      Array(text.utf8).withUnsafeBytes {
        Converter(from: "UTF-8", to: encoding).convert($0, into: &bytes) { _, _ in 1 }
      }
      return bytes
    }

    /// With no mark, UTF-16 gives itself away by zeros in every second byte only.
    private static func isBigEndian(utf16 bytes: [UInt8]) -> Bool? {
      if bytes.starts(with: [0xFF, 0xFE]) { return false }
      if bytes.starts(with: [0xFE, 0xFF]) { return true }
      guard bytes.count >= 4, bytes.count.isMultiple(of: 2) else { return nil }
      let sample = bytes.prefix(512)
      var zeros = [0, 0]
      for (index, byte) in sample.enumerated() where byte == 0 { zeros[index % 2] += 1 }
      let (most, fewest) = (max(zeros[0], zeros[1]), min(zeros[0], zeros[1]))
      return most * 4 > sample.count && fewest * 4 < most ? zeros[0] > zeros[1] : nil
    }
  }
}
