import XAlertCairo
import XAlertCore
import XAlertWindowing

/// How one alert is drawn on one output. Lengths come in three kinds: content's *units*, the
/// compositor's *coordinates*, and *pixels*.
struct View: Equatable {
  /// Stands in for an output while there is none.
  private static let placeholder: PixelRect = PixelRect(x: 0, y: 0, width: 1280, height: 800)

  /// The output's place in coordinates.
  let frame: PixelRect
  /// Pixels to a coordinate.
  let density: Double
  let look: DesktopLook
  let rendering: RenderSettings

  @MainActor
  init(of output: Output?, preferredScale: Double?, look: DesktopLook, settings: AlertSettings) {
    frame = output?.frame ?? View.placeholder
    density = (preferredScale ?? output?.scale ?? 1).clamped(0.25, 8)
    self.look = look
    var rendering = look.rendering
    rendering.scale *= density
    self.rendering = rendering.overridden(by: settings)
  }

  /// Pixels to a unit.
  var scale: Double { rendering.scale }
  /// Coordinates to a unit.
  var zoom: Double { scale / density }

  /// The least whole coordinates that hold these pixels.
  func coordinates(around pixels: Rect) -> PixelRect { grown(pixels, toMultiplesOf: 1) }

  /// The same, with every edge on a whole pixel too. A surface of that size is not resampled.
  func sharpCoordinates(around pixels: Rect) -> PixelRect {
    let step = (1...120).first { step in
      abs(Double(step) * density - (Double(step) * density).rounded()) < 0.001
    }
    return grown(pixels, toMultiplesOf: step ?? 1)
  }

  private func grown(_ pixels: Rect, toMultiplesOf step: Int) -> PixelRect {
    func edge(_ pixel: Double, _ rule: FloatingPointRoundingRule) -> Int {
      let steps = (pixel / density / Double(step)).clamped(-1e6, 1e6)
      return Int((steps + (rule == .down ? 1e-6 : -1e-6)).rounded(rule)) * step
    }
    let (left, top) = (edge(pixels.x, .down), edge(pixels.y, .down))
    return PixelRect(
      x: left, y: top, width: edge(pixels.maxX, .up) - left, height: edge(pixels.maxY, .up) - top)
  }
}
