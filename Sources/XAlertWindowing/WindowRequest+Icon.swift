import XAlertCairo
import XAlertCore
import XAlertSupport

extension WindowRequest {
  /// The window's icon, in a square of `side` pixels: the one that the caller named, or the panel's.
  @MainActor
  package func icon(of panel: PanelDrawing, side: Int, on screen: AlertScreen) -> Bitmap? {
    if let source = options.window.icon, let resources = screen.resources as? CairoResources {
      do {
        return try resources.icon(source, side: side)
      } catch {
        // Scripts name icons that only some themes have.
        if case .file = source { Output.warn(error) }
      }
    }
    return Bitmap.windowIcon(of: panel, side: side)
  }
}
