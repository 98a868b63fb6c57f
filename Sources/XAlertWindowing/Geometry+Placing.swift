import XAlertCairo
import XAlertCore

extension Rect {
  /// This rectangle, grown or shrunk about its centre.
  package func scaled(by factor: Double) -> Rect {
    let factor = max(factor, 0.01)
    return Rect(
      x: x + width * (1 - factor) / 2, y: y + height * (1 - factor) / 2, width: width * factor,
      height: height * factor)
  }
}

extension Size {
  package func scaled(by factor: Double) -> Size {
    Size(width: width * factor, height: height * factor)
  }

  package func limited(to limit: Size) -> Size {
    Size(width: min(width, limit.width), height: min(height, limit.height))
  }
}

extension PanelPicture {
  /// The panel's place in the middle of `frame`. A notice hangs below, so that no button moves.
  package func centred(in frame: PixelRect) -> PixelRect {
    var place = frame.resized(
      to: Size(width: Double(panel.width), height: Double(panel.height - foot)))
    place.height += foot
    return place
  }

  /// Where the whole picture lies when its panel's corner is at that of `frame`, all in pixels.
  package func frame(around frame: PixelRect) -> PixelRect {
    bitmap.bounds.offsetBy(x: frame.x - panel.x, y: frame.y - panel.y)
  }
}

extension PixelRect {
  /// This rectangle, moved as little as it takes to lie within `area`.
  package func moved(into area: PixelRect) -> PixelRect {
    PixelRect(
      x: x.clamped(area.x, area.maxX - width), y: y.clamped(area.y, area.maxY - height),
      width: width, height: height)
  }

  /// A rectangle of `size` with the same centre.
  package func resized(to size: Size) -> PixelRect {
    let (wide, high) = (Int(size.width), Int(size.height))
    return PixelRect(
      x: x + (width - wide) / 2, y: y + (height - high) / 2, width: wide, height: high)
  }
}
