import XAlertCore

/// Pieces of text as they are shaped for a canvas.
@MainActor
protocol ShapedText: PiecedText {
  func layout(of piece: Int) -> (any TextLayout)?
  /// Where a piece lies in the whole, in a measure that needs nothing shaped, as a height would.
  func span(of piece: Int) -> (start: Double, length: Double)
}

extension ShapedText {
  typealias Shown = (piece: Int, top: Double, layout: any TextLayout)

  func height(of piece: Int) -> Double { layout(of: piece)?.size.height ?? 0 }

  /// The pieces that show in `height` from `anchor` on, each with its top relative to the anchor.
  func visible(from anchor: TextAnchor, height: Double) -> [Shown] {
    var shown: [Shown] = []
    var (piece, top) = (anchor.piece, -anchor.offset)
    while numbers.contains(piece), top < height, let layout = layout(of: piece) {
      shown.append((piece, top, layout))
      (piece, top) = (piece + 1, top + layout.size.height)
    }
    return shown
  }

  /// How far into the text `anchor` is.
  func distance(to anchor: TextAnchor) -> Double {
    let span = span(of: anchor.piece)
    return span.start + span.length * anchor.offset / max(1, height(of: anchor.piece))
  }

  func anchor(atDistance distance: Double) -> TextAnchor {
    let piece = numbers.last { span(of: $0).start <= distance } ?? numbers.lowerBound
    let share = (distance - span(of: piece).start) / span(of: piece).length
    return TextAnchor(piece: piece, offset: (share * height(of: piece)).rounded())
  }
}

/// A block whose text is scrolled by the wheel, by its bar, and by keys that nothing else takes.
class ScrollingText<Text: ShapedText>: Block {
  final var text: Text
  final var viewport: Viewport = Viewport()
  final var bar: ScrollBar = ScrollBar()
  /// How far an arrow key scrolls.
  final var step: Double = 20

  init(text: Text) { self.text = text }

  final var top: TextAnchor { viewport.top(in: text) }
  final var end: TextAnchor { text.end(showing: viewport.height) }

  /// The bar's position, from 0 to 1.
  final var position: Double {
    top == text.start ? 0 : text.distance(to: top) / max(text.distance(to: end), 1e-9)
  }

  final func drawText(within bounds: Rect, color: Color, with pen: Pen) {
    pen.canvas.clip(to: Path(bounds)) {
      for shown in text.visible(from: top, height: frame.height) {
        pen.canvas.draw(shown.layout, at: frame.origin.offsetBy(y: shown.top), color: color)
      }
    }
  }

  override func canScroll(by steps: Double) -> Bool {
    scrolls && (steps < 0 ? top > text.start : top < end)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard scrolls else { return .ignored }
    if case .scroll(_, let steps) = event {
      viewport.scroll(by: steps * 3 * step, in: text)
    } else if let dragged = bar.drag(event, from: position) {
      let place = dragged < 1 ? text.anchor(atDistance: dragged * text.distance(to: end)) : end
      viewport.scroll(to: place, in: text)
    } else {
      return .ignored
    }
    return .redraw
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    guard scrolls, let distance = press.scrollDistance(line: step, height: viewport.height) else {
      return .ignored
    }
    viewport.scroll(by: distance, in: text)
    return .redraw
  }
}
