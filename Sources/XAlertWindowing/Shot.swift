import XAlertCairo
import XAlertCore
import XAlertSharing

/// A picture of a panel or of the screen, and what the alert said when it was taken.
@MainActor
package struct Shot {
  package let bitmap: Bitmap
  package let sight: Sight
  /// The part of the screen that it shows.
  private let area: PixelRect

  /// With no `area`, it is of the whole screen.
  package init(_ bitmap: Bitmap, of sight: Sight, in area: PixelRect?) {
    (self.bitmap, self.sight, self.area) = (bitmap, sight, area ?? bitmap.bounds)
  }

  /// The panel as its own process draws it, or `nil` if time runs out.
  package init?(drawnFor driver: AlertDriver) throws(AlertError) {
    guard let sight = try driver.sight(.picture), let png = sight.png else { return nil }
    self.init(try Bitmap.decodePNG(png, name: "the alert's picture"), of: sight, in: sight.frame)
  }

  /// Where a control lies in the picture. Wayland's frames are not in pixels.
  package func place(of control: Control) -> PixelRect {
    let scale = Double(bitmap.width) / Double(max(1, area.width))
    return PixelRect(control.frame.offsetBy(x: Double(-area.x), y: Double(-area.y)), scale: scale)
  }
}
