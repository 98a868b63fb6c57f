import XAlertCore

/// The kinds of markup that can be read.
package enum MarkupSyntax: Sendable {
  /// Tags within a line, as Pango and notifications have them. White space is kept.
  case inline
  /// Those tags and HTML's paragraphs, headings and lists. A run of white space is one space.
  case html
  /// The same, but a line break outside a list or a table stays one.
  case htmlWithLines
}

extension StyledText {
  /// Reads tags such as `<b>`, `<i>`, `<u>`, `<s>`, `<code>`, `<span color="red">` and
  /// `<a href="...">`, entities such as `&amp;`, and HTML's headings, lists, quotes and tables.
  ///
  /// It never fails. Whatever is not a known tag or entity stays as text, a tag left open runs to
  /// the end, and markup that would show nothing is shown as it was written.
  public init(markup: String) {
    // A lone `<table>` is likelier to be a word of the message.
    let tags = StyledText.blockTags(in: Array(markup.utf8)).map(\.tag)
    let hasBlocks = tags.count > 1 || tags.first?.kind == .rule
    self.init(markup: markup, syntax: hasBlocks ? .htmlWithLines : .inline)
  }

  package init(markup: String, syntax: MarkupSyntax) {
    var reader = MarkupReader(markup, syntax: syntax)
    let text = reader.read()
    self = text.isBlank ? StyledText(markup) : text
  }

  var isBlank: Bool { string.unicodeScalars.allSatisfy(\.properties.isWhitespace) }

  /// Reads markup whose sender does not say which kind it is. It is HTML if it starts with a tag
  /// that only HTML has, or closes one of HTML's blocks. A lone `<p>` in a sentence stays text.
  package init(anyMarkup markup: String) {
    let bytes = Array(markup.utf8.drop(while: \.isMarkupSpace))
    let isHTML =
      MarkupTag.endOfDeclaration(in: bytes, at: 0) != nil
      || StyledText.blockTags(in: bytes).contains { $0 == 0 || $1.isClosing || $1.isEmpty }
    self.init(markup: markup, syntax: isHTML ? .html : .inline)
  }

  /// The tags that only HTML has.
  private static func blockTags(in bytes: [UInt8]) -> [(start: Int, tag: MarkupTag)] {
    bytes.indices.compactMap { start in
      guard let tag = MarkupTag(in: bytes, at: start, syntax: .html), tag.kind != .hidden,
        MarkupTag(in: bytes, at: start, syntax: .inline) == nil
      else { return nil }
      return (start, tag)
    }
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
