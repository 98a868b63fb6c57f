/// The blocks of a ``StyledText``, such as headings, lists and tables. They lie over its string,
/// which reads well without them. Plain text has none.
package struct TextStructure: Hashable, Sendable {
  package enum Kind: Hashable, Sendable {
    case text, heading, code, rule, row
  }

  package enum Marker: Hashable, Sendable {
    case bullet, number, openTask, doneTask
  }

  /// The lists and quotes around a paragraph.
  package struct Nesting: Hashable, Sendable {
    package private(set) var depth: Int = 0
    private var quotes: UInt32 = 0

    package init() {}

    /// The outermost level is 0.
    package func isQuote(_ level: Int) -> Bool { quotes >> level & 1 == 1 }

    package func entering(quote: Bool) -> Nesting {
      var inner = self
      (inner.depth, inner.quotes) = (depth + 1, quotes | (quote ? 1 << depth : 0))
      return inner
    }
  }

  package struct Paragraph: Hashable, Sendable {
    /// Its UTF-8 offsets, with its marker.
    package var range: Range<Int>
    package var kind: Kind
    package var nesting: Nesting
    /// Whether no blank line stands above it.
    package var isTight: Bool
    package var marker: Marker?
    package var markerLength: Int = 0
    /// For a row, its places in `cells`, and that of its table's first row in `paragraphs`.
    package var cells: Range<Int> = 0..<0
    package var table: Int = 0

    package init(at offset: Int, kind: Kind, nesting: Nesting, isTight: Bool) {
      (range, self.kind, self.nesting, self.isTight) = (offset..<offset, kind, nesting, isTight)
    }
  }

  package struct Cell: Hashable, Sendable {
    package var range: Range<Int>
    /// From 0 at the leading edge to 1 at the trailing one.
    package var alignment: Double

    package init(at offset: Int, alignment: Double) {
      (range, self.alignment) = (offset..<offset, alignment)
    }
  }

  package var paragraphs: [Paragraph] = []
  package var cells: [Cell] = []

  package init() {}

  package var isEmpty: Bool { paragraphs.isEmpty }
}
