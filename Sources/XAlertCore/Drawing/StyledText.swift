/// Literal text, with styles on parts of it. It is never read as markup.
public struct StyledText: Hashable, Sendable, ExpressibleByStringInterpolation {
  /// One way to set a part of the text apart.
  public enum Attribute: Hashable, Sendable {
    case bold
    case italic
    case underline
    case strikethrough
    /// A monospaced font.
    case code
    case color(Color)
    /// A link to this address.
    case link(String)
    /// A factor on the size of the text.
    case scale(Double)
  }

  /// An attribute on a range of UTF-8 offsets.
  public struct Span: Hashable, Sendable {
    public var range: Range<Int>
    public var attribute: Attribute

    public init(_ attribute: Attribute, range: Range<Int>) {
      self.attribute = attribute
      self.range = range
    }
  }

  /// The text without its styles.
  public var string: String { didSet { structure = TextStructure() } }
  /// The styled parts, which may overlap.
  public var spans: [Span]
  package var structure: TextStructure = TextStructure()

  public init(_ string: String, spans: [Span] = []) {
    self.string = string
    self.spans = spans
  }

  public init(stringLiteral value: String) {
    self.init(value)
  }
}
