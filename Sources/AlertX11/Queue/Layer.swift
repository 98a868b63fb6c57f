import AlertCairo
import AlertCore
import AlertSupport

/// What other alerts need in order to stack on a window, and to draw it or the desktop beneath it
/// when there is no compositor. Rectangles are in the screen's pixels.
struct Layer: Equatable {
  /// A pixmap and its place.
  struct Sheet: Equatable {
    var pixmap: UInt
    var frame: PixelRect
  }

  var window: UInt
  /// The part of the screen that the window hides.
  var cover: PixelRect
  var backdrop: Color
  /// The desktop with no alert on it.
  var clean: Sheet?
  var panel: Sheet?
  /// Changes when the panel's pixels do, while another alert lies over it.
  var revision: Int = 0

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

  private static func json(_ sheet: Sheet) -> JSON {
    JSON(["pixmap": .integer(Int(sheet.pixmap)), "frame": json(sheet.frame)])
  }
}

extension Layer {
  init?(_ json: JSON) {
    func rect(_ json: JSON?) -> PixelRect? {
      guard
        let parts = json?.array?.compactMap({
          $0.integer.flatMap(Int16.init(exactly:)).map(Int.init)
        }),
        parts.count == 4, parts[2] >= 0, parts[3] >= 0
      else { return nil }
      return PixelRect(x: parts[0], y: parts[1], width: parts[2], height: parts[3])
    }
    func sheet(_ json: JSON?) -> Sheet? {
      guard let pixmap = json?["pixmap"]?.resource, let frame = rect(json?["frame"]) else {
        return nil
      }
      return Sheet(pixmap: pixmap, frame: frame)
    }
    guard let window = json["window"]?.resource, let cover = rect(json["cover"]),
      let color = json["backdrop"]?.array?.compactMap(\.number), color.count == 4
    else { return nil }
    self.init(
      window: window, cover: cover,
      backdrop: Color(red: color[0], green: color[1], blue: color[2], alpha: color[3]),
      clean: sheet(json["clean"]), panel: sheet(json["panel"]),
      revision: json["revision"]?.integer ?? 0)
  }
}
