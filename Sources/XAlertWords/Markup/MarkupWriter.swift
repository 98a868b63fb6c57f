import XAlertCore

/// Collects the text and the blocks that markup or Markdown shows. Spans that come from `style`
/// never overlap others of their kind, whatever the tags did.
struct MarkupWriter {
  /// The style of what is written next.
  var style: MarkupStyle = MarkupStyle() { didSet { isStyleNew = true } }
  /// These two hold for the next paragraph that starts.
  var kind: TextStructure.Kind = .text
  var nesting: TextStructure.Nesting = TextStructure.Nesting()
  private var isStyleNew: Bool = false
  private var bytes: [UInt8] = []
  private var spans: [StyledText.Span] = []
  private var structure: TextStructure = TextStructure()
  /// For each kind of attribute, the place in `spans` of the one that has not ended.
  private var unfinished: [Int?] = MarkupStyle().attributes.map { _ in nil }
  /// White space is held back until text follows it, so that none is left at either end.
  private var owedBreaks: Int = 0
  private var owesSpace: Bool = false
  private(set) var owesParagraph: Bool = true
  /// Set while nothing has followed an item's marker.
  private var markerNesting: TextStructure.Nesting?
  private var isInRow: Bool = false
  /// The place of the open table's first row.
  private var table: Int?

  mutating func write(_ text: some Sequence<UInt8>) {
    prepareForText()
    bytes.append(contentsOf: text)
  }

  /// Starts a span, and returns what `endSpan` takes.
  mutating func startSpan(_ attribute: StyledText.Attribute) -> Int {
    prepareForText()
    return addSpan(attribute)
  }

  mutating func endSpan(_ place: Int) {
    spans[place].range = spans[place].range.lowerBound..<bytes.count
  }

  /// Starts an item of a list. Its text follows on the same line, even inside a paragraph.
  mutating func writeMarker(_ marker: TextStructure.Marker, number: Int = 0) {
    markerNesting = nil
    separate(byBreaks: 1)
    payWhiteSpace()
    bytes += repeatElement(.ascii(" "), count: 4 * (nesting.depth - 1).clamped(0, 3))
    let start = bytes.count
    switch marker {
    case .bullet: bytes += "• ".utf8
    case .number: bytes += "\(number). ".utf8
    case .openTask: bytes += "[ ] ".utf8
    case .doneTask: bytes += "[x] ".utf8
    }
    guard !isInRow else { return }
    let last = structure.paragraphs.count - 1
    structure.paragraphs[last].range = start..<start
    structure.paragraphs[last].marker = marker
    structure.paragraphs[last].markerLength = bytes.count - start
    if nesting.depth == 0 { structure.paragraphs[last].nesting = nesting.entering(quote: false) }
    markerNesting = nesting
  }

  mutating func writeRule() {
    guard !isInRow else { return }
    let before = kind
    separate(byBreaks: 2)
    kind = .rule
    write("---".utf8)
    kind = before
    separate(byBreaks: 2)
  }

  /// Starts a row too, if none is open.
  mutating func startCell(alignment: Double) {
    if isInRow {
      endCell()
      (owedBreaks, owesSpace) = (0, false)
      bytes.append(.ascii("\t"))
    } else {
      markerNesting = nil
      separate(byBreaks: 1)
      payWhiteSpace()
      let last = structure.paragraphs.count - 1
      (table, isInRow) = (table ?? last, true)
      structure.paragraphs[last].kind = .row
      structure.paragraphs[last].table = table ?? last
      structure.paragraphs[last].cells = structure.cells.count..<structure.cells.count
    }
    structure.cells.append(TextStructure.Cell(at: bytes.count, alignment: alignment))
  }

  mutating func endRow() {
    if isInRow {
      endCell()
      let last = structure.paragraphs.count - 1
      let first = structure.paragraphs[last].cells.lowerBound
      structure.paragraphs[last].cells = first..<structure.cells.count
    }
    isInRow = false
    separate(byBreaks: 1)
  }

  mutating func endTable() {
    endRow()
    table = nil
    separate(byBreaks: 2)
  }

  mutating func separateBySpace() { owesSpace = markerNesting == nil }

  /// Ends the paragraph, with that many line breaks before the next. A cell only gets a new line.
  mutating func separate(byBreaks count: Int) {
    if isInRow {
      if structure.cells.last?.range.lowerBound != bytes.count { owedBreaks = 1 }
    } else if markerNesting == nil {
      (owedBreaks, owesParagraph) = (max(owedBreaks, count), true)
    }
  }

  mutating func addBreak() { owedBreaks += 1 }

  /// Paragraphs of mere text need no blocks, unless they are long enough to be read as a document.
  mutating func finish(keepsParagraphs: Bool = false) -> StyledText {
    endSpans(notIn: MarkupStyle().attributes)
    endRow()
    endParagraph()
    spans.removeAll { $0.range.isEmpty }
    var text = StyledText(String(decoding: bytes, as: UTF8.self), spans: spans)
    if keepsParagraphs
      || structure.paragraphs.contains(where: { $0.kind != .text || $0.nesting.depth > 0 })
    {
      text.structure = structure
    }
    return text
  }

  private mutating func prepareForText() {
    if let itemNesting = markerNesting.take() {
      if itemNesting == nesting, kind == .text || kind == .heading {
        structure.paragraphs[structure.paragraphs.count - 1].kind = kind
      } else {
        separate(byBreaks: 1)
      }
    }
    if isStyleNew { endSpans(notIn: style.attributes) }
    if owesParagraph || owedBreaks > 0 || owesSpace { payWhiteSpace() }
    if isStyleNew { startSpans(style.attributes) }
    isStyleNew = false
  }

  private mutating func payWhiteSpace() {
    if owesParagraph { endParagraph() }
    if let last = bytes.last {
      if owedBreaks > 0 {
        for _ in (last == .ascii("\n") ? 1 : 0)..<owedBreaks { bytes.append(.ascii("\n")) }
      } else if owesSpace, !last.isMarkupSpace {
        bytes.append(.ascii(" "))
      }
    }
    if owesParagraph {
      structure.paragraphs.append(
        TextStructure.Paragraph(
          at: bytes.count, kind: kind, nesting: nesting, isTight: owedBreaks < 2))
    }
    (owedBreaks, owesSpace, owesParagraph) = (0, false, false)
  }

  private mutating func endParagraph() {
    guard let last = structure.paragraphs.last else { return }
    let hasOwnBreak = last.kind != .row && bytes.last == .ascii("\n")
    let end = max(last.range.lowerBound + last.markerLength, bytes.count - (hasOwnBreak ? 1 : 0))
    structure.paragraphs[structure.paragraphs.count - 1].range = last.range.lowerBound..<end
  }

  private mutating func endCell() {
    let last = structure.cells.count - 1
    structure.cells[last].range = structure.cells[last].range.lowerBound..<bytes.count
  }

  private mutating func addSpan(_ attribute: StyledText.Attribute) -> Int {
    spans.append(StyledText.Span(attribute, range: bytes.count..<bytes.count))
    return spans.count - 1
  }

  private mutating func endSpans(notIn attributes: [StyledText.Attribute?]) {
    for kind in attributes.indices {
      guard let index = unfinished[kind], spans[index].attribute != attributes[kind] else {
        continue
      }
      endSpan(index)
      unfinished[kind] = nil
    }
  }

  private mutating func startSpans(_ attributes: [StyledText.Attribute?]) {
    for kind in attributes.indices where unfinished[kind] == nil {
      if let attribute = attributes[kind] { unfinished[kind] = addSpan(attribute) }
    }
  }
}
