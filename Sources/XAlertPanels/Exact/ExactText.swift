import XAlertSupport

/// Text in which nothing may hide, such as a command or a diff. Whatever could not be seen, or
/// could pass for something else, shows as a marked escape.
public struct ExactText: Hashable, Sendable, ExpressibleByStringLiteral {
  /// UTF-8, which need not be valid. Two texts are equal only if their bytes are.
  public let bytes: [UInt8]

  /// Bytes that are not UTF-8 show as escapes.
  public init(bytes: [UInt8]) { self.bytes = bytes }

  public init(_ text: String) { bytes = Array(text.utf8) }

  public init(stringLiteral text: String) { self.init(text) }

  /// An argument or a path, which is in the locale's encoding unless it is not valid there.
  package init(system text: SystemText) { bytes = text.isText ? Array(text.text.utf8) : text.bytes }

  /// The text with its escapes. No two texts give the same.
  package var shown: String { ExactRows(code: bytes).shown }

  /// The same for a diff, with a file's name for its headings.
  package var shownAsDiff: String { DiffReader.read(bytes).shown }
}
