import XAlertSupport

/// The absolute path that a picker answers with. A file's name need not be valid text, so a path
/// keeps its bytes. Two paths are equal only if their bytes are.
public struct AlertPath: Hashable, Sendable, CustomStringConvertible {
  let path: SystemText

  init(_ path: SystemText) { self.path = path }

  /// The path that `string` spells in the locale's encoding, to compare an answer with.
  public init(string: String) { path = SystemText(string) }

  /// The exact bytes.
  public var bytes: [UInt8] { path.bytes }
  /// The exact bytes and a zero after them, for `open` and its kin.
  public var cString: [CChar] { path.cString }
  /// The path for an API that takes a `String`, or `nil` if it is not UTF-8.
  public var string: String? { String(validating: bytes, as: UTF8.self) }
  /// The text to show. It has U+FFFD for whatever is not valid in the locale's encoding.
  public var description: String { path.text }
}

/// It is coded as its ``string``, or as its ``bytes`` if it has none.
extension AlertPath: Codable {
  public init(from decoder: any Decoder) throws {
    let bytes = try (try? String(from: decoder)).map { Array($0.utf8) } ?? [UInt8](from: decoder)
    path = SystemText(bytes: bytes)
  }

  public func encode(to encoder: any Encoder) throws {
    if let string { try string.encode(to: encoder) } else { try bytes.encode(to: encoder) }
  }
}
