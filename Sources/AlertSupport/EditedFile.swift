/// A text file that is edited, and then written as it was saved: in the same encoding, with the
/// same byte order mark and line ends.
package struct EditedFile: Sendable {
  /// What is edited. Its lines end with `\n`, unless the file mixes several kinds.
  package let text: String
  private let original: [UInt8]
  private let wideForm: TextDecoding.WideForm?
  private let charset: Charset
  private let mark: String
  private let lineEnd: Character

  /// `locale` is the set of a file that shows no sign of another.
  package init(_ bytes: [UInt8], locale: Charset = .current) {
    original = bytes
    wideForm = TextDecoding.WideForm(of: bytes)
    charset = EditedFile.charset(of: bytes, locale: locale)
    let whole = wideForm?.decode(bytes) ?? charset.decode(bytes)
    let marks = whole.unicodeScalars.prefix { $0 == "\u{FEFF}" }
    mark = String(marks)
    let body = String(whole.unicodeScalars[marks.endIndex...])
    let ends: Set<Character> =
      body.utf8.contains(0x0D) ? Set(body.lazy.filter { ["\n", "\r", "\r\n"].contains($0) }) : []
    let end = ends.count == 1 ? ends.first ?? "\n" : "\n"
    text = EditedFile.replacing(end, with: "\n", in: body)
    lineEnd = end
  }

  /// The file with `edited` in the place of `text`.
  package func bytes(with edited: String) -> [UInt8] {
    guard !edited.utf8.elementsEqual(text.utf8) else { return original }
    let whole = mark + EditedFile.replacing("\n", with: lineEnd, in: edited)
    return wideForm?.encode(whole.withoutByteMarks) ?? charset.encode(whole)
  }

  private static func charset(of bytes: [UInt8], locale: Charset) -> Charset {
    guard !bytes.withUnsafeBytes(\.isASCII) else { return locale }
    guard String(validating: bytes, as: UTF8.self) == nil else { return .utf8 }
    if bytes.starts(with: "\u{FEFF}".utf8) { return .utf8 }
    return locale.isUTF8 && TextDecoding.isWestern(bytes) ? .western : locale
  }

  private static func replacing(_ old: Character, with new: Character, in text: String) -> String {
    old == new ? text : String(text.lazy.map { $0 == old ? new : $0 })
  }
}
