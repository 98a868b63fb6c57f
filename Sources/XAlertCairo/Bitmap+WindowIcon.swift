import XAlertCore

extension Bitmap {
  /// The icon that a panel's content gives its window, in a square of `side` pixels.
  @MainActor
  package static func windowIcon(of panel: PanelDrawing, side: Int) -> Bitmap? {
    guard let drawIcon = panel.drawIcon else { return nil }
    let square = Bitmap(width: side, height: side)
    square.paint(scale: 1) { drawIcon(square.bounds.rect, $0) }
    return square
  }

  /// The pixels with their colours no longer multiplied by alpha, as other programs take icons.
  package var straightPixels: [UInt32] {
    withExtendedLifetime(self) {
      pixels.map { pixel in
        let alpha = pixel >> 24
        func part(_ shift: UInt32) -> UInt32 {
          min(255, ((pixel >> shift & 0xFF) * 255 + alpha / 2) / max(1, alpha)) << shift
        }
        return alpha << 24 | part(16) | part(8) | part(0)
      }
    }
  }
}
