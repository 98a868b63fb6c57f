import XAlertCore

/// The kinds of markup that can be read.
package enum MarkupSyntax: Sendable {
  /// Tags within a line, as Pango and notifications have them. White space is kept.
  case inline
  /// Those tags and HTML's paragraphs, headings and lists. A run of white space is one space.
  case html
}

extension StyledText {
  /// Reads tags such as `<b>`, `<i>`, `<u>`, `<s>`, `<code>`, `<span color="red">` and
  /// `<a href="...">`, and entities such as `&amp;`.
  ///
  /// It never fails. Whatever is not a known tag or entity stays as text, a tag left open runs to
  /// the end, and markup that would show nothing is shown as it was written.
  public init(markup: String) {
    self.init(markup: markup, syntax: .inline)
  }

  package init(markup: String, syntax: MarkupSyntax) {
    var reader = MarkupReader(markup, syntax: syntax)
    let text = reader.read()
    let isBlank = text.string.unicodeScalars.allSatisfy(\.properties.isWhitespace)
    self = isBlank ? StyledText(markup) : text
  }

  /// Reads markup whose sender does not say which kind it is. It is HTML if it starts with a tag
  /// that only HTML has, or closes one of HTML's blocks. A lone `<p>` in a sentence stays text.
  package init(anyMarkup markup: String) {
    let bytes = Array(markup.utf8.drop(while: \.isMarkupSpace))
    let isHTML = bytes.indices.contains { start in
      guard bytes[start] == .ascii("<") else { return false }
      if start == 0, MarkupTag.endOfDeclaration(in: bytes, at: 0) != nil { return true }
      guard let tag = MarkupTag(in: bytes, at: start, syntax: .html), tag.kind != .hidden,
        MarkupTag(in: bytes, at: start, syntax: .inline) == nil
      else { return false }
      return start == 0 || tag.isClosing || tag.isEmpty
    }
    self.init(markup: markup, syntax: isHTML ? .html : .inline)
  }

  /// Whether the first `<` of `text` is on its first line and starts an HTML tag. Qt programs tell
  /// rich text from plain text in this way.
  package static func looksLikeHTML(_ text: String) -> Bool {
    let bytes = Array(text.utf8.drop(while: \.isMarkupSpace))
    guard let start = bytes.firstIndex(where: { $0 == .ascii("<") || $0 == .ascii("\n") }) else {
      return false
    }
    if MarkupTag.endOfDeclaration(in: bytes, at: start) != nil { return true }
    return MarkupTag(in: bytes, at: start, syntax: .html) != nil
  }
}
