extension TextDecoding {
  /// UTF-16 or UTF-32, in either byte order.
  package struct WideForm: Sendable {
    private let isUTF32: Bool
    private let isBigEndian: Bool

    /// `nil` if the bytes are neither.
    package init?(of bytes: [UInt8]) {
      isUTF32 = bytes.starts(with: [0xFF, 0xFE, 0, 0]) || bytes.starts(with: [0, 0, 0xFE, 0xFF])
      guard let order = isUTF32 ? bytes[0] == 0 : WideForm.byteOrderOfUTF16(bytes) else {
        return nil
      }
      isBigEndian = order
    }

    /// The text, with its byte order mark if it has one.
    package func decode(_ bytes: [UInt8]) -> String {
      isUTF32
        ? String(decoding: units(of: bytes), as: UTF32.self)
        : String(decoding: units(of: bytes), as: UTF16.self)
    }

    func encode(_ text: String) -> [UInt8] {
      isUTF32 ? bytes(of: text.unicodeScalars.map(\.value)) : bytes(of: Array(text.utf16))
    }

    /// With no mark, UTF-16 gives itself away by zeros in every second byte only.
    private static func byteOrderOfUTF16(_ bytes: [UInt8]) -> Bool? {
      if bytes.starts(with: [0xFF, 0xFE]) { return false }
      if bytes.starts(with: [0xFE, 0xFF]) { return true }
      guard bytes.count >= 4, bytes.count.isMultiple(of: 2) else { return nil }
      let sample = bytes.prefix(512)
      var zeros = [0, 0]
      for (index, byte) in sample.enumerated() where byte == 0 { zeros[index % 2] += 1 }
      let (most, fewest) = (max(zeros[0], zeros[1]), min(zeros[0], zeros[1]))
      return most * 4 > sample.count && fewest * 4 < most ? zeros[0] > zeros[1] : nil
    }

    private func units<Unit: FixedWidthInteger>(of bytes: [UInt8]) -> [Unit] {
      let size = MemoryLayout<Unit>.size
      return bytes.withUnsafeBytes { raw in
        stride(from: 0, through: raw.count - size, by: size).map { offset in
          let unit = raw.loadUnaligned(fromByteOffset: offset, as: Unit.self)
          return isBigEndian ? Unit(bigEndian: unit) : Unit(littleEndian: unit)
        }
      }
    }

    private func bytes<Unit: FixedWidthInteger>(of units: [Unit]) -> [UInt8] {
      units.map { isBigEndian ? $0.bigEndian : $0.littleEndian }.withUnsafeBytes { Array($0) }
    }
  }
}
