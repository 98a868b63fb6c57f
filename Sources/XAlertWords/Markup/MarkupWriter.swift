import XAlertCore

/// Collects the text that markup shows. Spans of one kind never overlap, whatever the tags did.
struct MarkupWriter {
  /// The style of what is written next.
  var style: MarkupStyle = MarkupStyle() { didSet { isStyleNew = true } }
  private var isStyleNew: Bool = false
  private var bytes: [UInt8] = []
  private var spans: [StyledText.Span] = []
  /// For each kind of attribute, the place in `spans` of the one that has not ended.
  private var unfinished: [Int?] = MarkupStyle().attributes.map { _ in nil }
  /// White space is held back until text follows it, so that none is left at either end.
  private var owedBreaks: Int = 0
  private var owesSpace: Bool = false
  private var isAfterMarker: Bool = false

  mutating func write(_ text: some Sequence<UInt8>) {
    if isStyleNew { endSpans(notIn: style.attributes) }
    payWhiteSpace()
    if isStyleNew { startSpans(style.attributes) }
    (isStyleNew, isAfterMarker) = (false, false)
    bytes += text
  }

  /// Starts an item of a list. Its text follows on the same line, even inside a paragraph.
  mutating func writeMarker(_ marker: String) {
    isAfterMarker = false
    separate(byBreaks: 1)
    write(marker.utf8)
    isAfterMarker = true
  }

  mutating func separateBySpace() { owesSpace = !isAfterMarker }

  /// Makes sure of that many line breaks before the next text.
  mutating func separate(byBreaks count: Int) {
    if !isAfterMarker { owedBreaks = max(owedBreaks, count) }
  }

  mutating func addBreak() { owedBreaks += 1 }

  mutating func finish() -> StyledText {
    endSpans(notIn: MarkupStyle().attributes)
    return StyledText(String(decoding: bytes, as: UTF8.self), spans: spans)
  }

  private mutating func payWhiteSpace() {
    defer { (owedBreaks, owesSpace) = (0, false) }
    guard owedBreaks > 0 || owesSpace, let last = bytes.last else { return }
    if owedBreaks > 0 {
      bytes += repeatElement(.ascii("\n"), count: owedBreaks - (last == .ascii("\n") ? 1 : 0))
    } else if !last.isMarkupSpace {
      bytes.append(.ascii(" "))
    }
  }

  private mutating func endSpans(notIn attributes: [StyledText.Attribute?]) {
    for kind in attributes.indices {
      guard let index = unfinished[kind], spans[index].attribute != attributes[kind] else {
        continue
      }
      spans[index].range = spans[index].range.lowerBound..<bytes.count
      unfinished[kind] = nil
    }
  }

  private mutating func startSpans(_ attributes: [StyledText.Attribute?]) {
    for kind in attributes.indices where unfinished[kind] == nil {
      guard let attribute = attributes[kind] else { continue }
      unfinished[kind] = spans.count
      spans.append(StyledText.Span(attribute, range: bytes.count..<bytes.count))
    }
  }
}
