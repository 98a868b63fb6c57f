/// The rules for text that comes from a clipboard.
package enum Paste {
  /// In bytes.
  package static let limit: Int = 1 << 20
  /// How long the other program may take.
  package static let patience: Duration = .seconds(5)

  package static func text(of bytes: [UInt8], mayBeLatin1: Bool) -> String {
    mayBeLatin1 && String(validating: bytes, as: UTF8.self) == nil
      ? String(decoding: bytes.map(UInt16.init), as: UTF16.self)
      : String(decoding: bytes, as: UTF8.self)
  }
}
