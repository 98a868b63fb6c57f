import XAlertCore

extension StyledText {
  /// The text as it is drawn: links take the theme's colour, and other colours stay readable.
  func themed(_ theme: Theme) -> StyledText {
    // These come first, so that a colour given for the same words wins.
    let links = spans.filter { $0.link != nil }.map { Span(.color(theme.link), range: $0.range) }
    let own = spans.map { span in
      guard case .color(let color) = span.attribute else { return span }
      return Span(.color(color.readable(in: theme)), range: span.range)
    }
    // Pango takes spans in linear time only if they come in order.
    var drawn = self
    drawn.spans = (links + own).sorted { $0.range.lowerBound < $1.range.lowerBound }
    return drawn
  }

  /// The address of the link whose letters are at `point` of this text's `layout`.
  @MainActor
  func link(at point: Point, in layout: any TextLayout) -> String? {
    spans.first { span in
      span.link != nil && layout.rects(for: span.range).contains { $0.contains(point) }
    }?.link
  }
}

extension StyledText.Span {
  var link: String? { if case .link(let address) = attribute { address } else { nil } }
}
