import XAlertCore

extension Sequence<Character> {
  /// The marker with which a line of plain text starts a list's item, such as `- ` or `12. `, with
  /// the spaces on both sides of it.
  package var listMarker: String? {
    let start = Array(prefix(24))
    var rest = start.drop { $0 == " " || $0 == "\t" }
    let digits = rest.prefix(while: \.isWholeNumber).count
    rest = rest.dropFirst(digits)
    guard digits <= 3, let sign = rest.popFirst(), (digits == 0 ? "-*+•◦" : ".)").contains(sign),
      rest.first == " ", let words = rest.firstIndex(where: { $0 != " " })
    else { return nil }
    return String(start[..<words])
  }
}

extension StyledText {
  /// Its lines with their UTF-8 offsets, if any is a list's item. Shaped by itself, such a line
  /// wraps beside its marker. What follows the first `limit` lines comes as one.
  func listLines(limit: Int = .max) -> [(text: StyledText, offset: Int)]? {
    let bytes = Array(string.utf8)
    let lines = bytes.split(
      separator: .ascii("\n"), maxSplits: limit, omittingEmptySubsequences: false)
    let markers = lines.map { line -> String? in
      // Most lines start with a letter, and need no decoding.
      guard let first = line.first, !(.ascii("a") ... .ascii("z")).contains(first | 0x20) else {
        return nil
      }
      return String(decoding: line.prefix(64), as: UTF8.self).listMarker
    }
    guard markers.contains(where: { $0 != nil }) else { return nil }
    return zip(lines, markers).map { line, marker in
      let range = line.dropLast(line.last == .ascii("\r") ? 1 : 0).indices
      var text = StyledText(
        String(decoding: bytes[range], as: UTF8.self),
        spans: spans.filter { $0.range.overlaps(range) }.map {
          Span($0.attribute, range: $0.range.clamped(to: range).shifted(by: -range.lowerBound))
        })
      if let marker {
        var item = TextStructure.Paragraph(at: 0, kind: .text, nesting: .init(), isTight: true)
        (item.range, item.markerLength) = (0..<range.count, marker.utf8.count)
        text.structure.paragraphs = [item]
      }
      return (text, range.lowerBound)
    }
  }
}
