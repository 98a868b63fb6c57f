extension String {
  package static let quotes: [Character] = Array("\"'`“”„‟‘’‚«»")

  /// A name or a number as it would have been typed, had it not been copied from a web page:
  /// with plain spaces, dashes and digits, and with no invisible marks, quotes or final semicolon.
  package var asTyped: String {
    var text = String(UnicodeScalarView(unicodeScalars.compactMap(String.typed))).trimmed
    if text.hasSuffix(";") { text = text.dropLast().trimmed }
    guard text.count > 1, let first = text.first, let last = text.last,
      String.quotes.contains(first), String.quotes.contains(last)
    else { return text }
    return text.dropFirst().dropLast().trimmed
  }

  private static func typed(_ scalar: Unicode.Scalar) -> Unicode.Scalar? {
    if scalar.isASCII { return scalar }
    let (properties, fullWidth) = (scalar.properties, UInt32(0xFF01)...0xFF5E)
    if fullWidth.contains(scalar.value) { return Unicode.Scalar(scalar.value - 0xFEE0) }
    // In a file that is not UTF-8, those spaces and quotes have become replacement marks.
    if properties.isDefaultIgnorableCodePoint || scalar == Charset.replacement { return nil }
    return properties.isWhitespace ? " " : properties.isDash ? "-" : scalar
  }
}
