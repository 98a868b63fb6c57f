import XAlertCore
import XAlertSupport

/// A picture that lives in the display, and its place.
package struct SharedPixmap: Equatable {
  package var pixmap: UInt
  package var frame: PixelRect

  package init(pixmap: UInt, frame: PixelRect) {
    (self.pixmap, self.frame) = (pixmap, frame)
  }
}

/// What other alerts need in order to stack on a window, and to draw it or the desktop beneath it
/// when there is no compositor. Rectangles are in the screen's pixels.
package struct Layer: Equatable {
  package var window: UInt
  /// The part of the screen that the window hides.
  package var cover: PixelRect
  package var backdrop: Color
  /// The desktop with no alert on it.
  package var clean: SharedPixmap?
  package var panel: SharedPixmap?
  /// Changes when the panel's pixels do, while another alert lies over it.
  package var revision: Int

  package init(
    window: UInt, cover: PixelRect, backdrop: Color = .clear, clean: SharedPixmap? = nil,
    panel: SharedPixmap? = nil, revision: Int = 0
  ) {
    (self.window, self.cover, self.backdrop) = (window, cover, backdrop)
    (self.clean, self.panel, self.revision) = (clean, panel, revision)
  }

  var json: JSON {
    JSON([
      "window": .integer(Int(window)), "cover": Layer.json(cover),
      "backdrop": .array(
        [backdrop.red, backdrop.green, backdrop.blue, backdrop.alpha].map(JSON.number)),
      "clean": clean.map(Layer.json), "panel": panel.map(Layer.json),
      "revision": .integer(revision),
    ])
  }

  private static func json(_ rect: PixelRect) -> JSON {
    .array([rect.x, rect.y, rect.width, rect.height].map(JSON.integer))
  }

  private static func json(_ shared: SharedPixmap) -> JSON {
    JSON(["pixmap": .integer(Int(shared.pixmap)), "frame": json(shared.frame)])
  }
}

extension Layer {
  init?(_ json: JSON) {
    func rect(_ json: JSON?) -> PixelRect? {
      let parts = (json?.array ?? []).compactMap(\.integer).filter { Int16(exactly: $0) != nil }
      guard parts.count == 4, parts[2] >= 0, parts[3] >= 0 else { return nil }
      return PixelRect(x: parts[0], y: parts[1], width: parts[2], height: parts[3])
    }
    func shared(_ json: JSON?) -> SharedPixmap? {
      guard let pixmap = json?["pixmap"]?.resource, let frame = rect(json?["frame"]) else {
        return nil
      }
      return SharedPixmap(pixmap: pixmap, frame: frame)
    }
    guard let window = json["window"]?.resource, let cover = rect(json["cover"]),
      let color = json["backdrop"]?.array?.compactMap(\.number), color.count == 4
    else { return nil }
    self.init(
      window: window, cover: cover,
      backdrop: Color(red: color[0], green: color[1], blue: color[2], alpha: color[3]),
      clean: shared(json["clean"]), panel: shared(json["panel"]),
      revision: json["revision"]?.integer ?? 0)
  }
}
