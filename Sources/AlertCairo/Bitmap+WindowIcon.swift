import AlertCore

extension Bitmap {
  /// The icon that a panel's content gives its window, in a square of `side` pixels.
  @MainActor
  package static func windowIcon(of panel: PanelDrawing, side: Int) -> Bitmap? {
    guard let drawIcon = panel.drawIcon else { return nil }
    let square = Bitmap(width: side, height: side)
    let bounds = square.bounds.rect
    square.draw { drawIcon(bounds, CairoCanvas(cairo: $0, scale: 1)) }
    return square
  }
}
