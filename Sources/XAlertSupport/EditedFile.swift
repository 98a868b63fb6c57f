import XAlertCore

/// A text file that is edited, and then written as it was saved: in the same encoding, with the
/// same byte order mark and line ends.
package struct EditedFile: Sendable {
  /// What is edited. Its lines end with `\n`, unless the file mixes several kinds.
  package let text: String
  package let charset: Charset
  private let mark: [UInt8]
  private let original: [UInt8]
  private let lineEnd: Character

  /// With no byte order mark, the encoding is `unmarked`.
  package init(_ bytes: [UInt8], unmarked: Charset = .utf8) {
    let (charset, markLength) = Charset.marked(in: bytes) ?? (unmarked, 0)
    self.charset = charset
    (mark, original) = (Array(bytes[..<markLength]), Array(bytes[markLength...]))
    let body = charset.decode(original)
    let ends: Set<Character> =
      body.utf8.contains(0x0D) ? Set(body.lazy.filter { ["\n", "\r", "\r\n"].contains($0) }) : []
    let end = ends.count == 1 ? ends.first ?? "\n" : "\n"
    text = EditedFile.replacing(end, with: "\n", in: body)
    lineEnd = end
  }

  /// Those of `text`, for an editor to keep with their marks.
  package var markBytes: MarkBytes { charset.markBytes(of: original, in: text) }

  /// The file with `edited` in the place of `text`.
  package func bytes(with edited: String, typed: MarkBytes = [:]) -> [UInt8] {
    let saved = EditedFile.replacing("\n", with: lineEnd, in: edited)
    let body = charset.encode(saved, from: original)
    return mark + charset.restoring(typed, in: body, of: saved)
  }

  private static func replacing(_ old: Character, with new: Character, in text: String) -> String {
    old == new ? text : String(text.lazy.map { $0 == old ? new : $0 })
  }
}
