/// Text that an input method is still working on. It shows at the caret, underlined, but is not yet
/// part of the field's value. Offsets count UTF-8 bytes.
public struct Composition: Hashable, Sendable {
  public var text: String
  /// The caret's offset in `text`.
  public var caret: Int
  /// The part that is being converted, if the input method marks one.
  public var highlight: Range<Int>?

  /// The caret is at the end, unless given.
  public init(_ text: String, caret: Int? = nil, highlight: Range<Int>? = nil) {
    self.text = text
    self.caret = caret ?? text.utf8.count
    self.highlight = highlight
  }
}
