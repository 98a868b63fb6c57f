import CXAlertWayland
import XAlertCore

/// The pointer's picture. A Wayland compositor leaves it to each program.
@MainActor
final class Cursor {
  private typealias Shape = (surface: Surface, hotspot: PixelRect)

  nonisolated static let arrow: [String] = ["default", "left_ptr"]

  private let registry: Registry
  // Both go by the scale that they were loaded for.
  private var shapes: [Int: [[String]: Shape?]] = [:]
  nonisolated(unsafe) private var themes: [Int: OpaquePointer] = [:]

  init(registry: Registry) {
    self.registry = registry
  }

  /// The registry keeps the connection, which the themes' buffers belong to, until after this.
  deinit {
    for theme in themes.values { CursorLibrary.destroyTheme(theme) }
  }

  var isLoaded: Bool { !shapes.isEmpty }

  /// Shows the first of these `names` that the theme has.
  func show(_ names: [String], on pointer: Proxy<WlPointer>, serial: Int, density: Double) {
    let scale = Int(density.rounded(.up))
    let shape = shapes[scale]?[names] ?? load(names, scale: scale)
    shapes[scale, default: [:]][names] = .some(shape)
    guard let shape else { return }
    pointer.setCursor(serial, shape.surface.proxy, shape.hotspot.x, shape.hotspot.y)
    shape.surface.commit()
  }

  private func load(_ names: [String], scale: Int) -> Shape? {
    guard CursorLibrary.file.isUsable, let memory = registry[WlShm.self].handle else { return nil }
    if themes[scale] == nil {
      let preferences = Preferences(environment: .current)
      let size = Int32((preferences.cursorSize ?? 24).clamped(8, 256) * scale)
      themes[scale] = CursorLibrary.loadTheme(preferences.cursorTheme ?? "default", size, memory)
    }
    guard let theme = themes[scale],
      let image = names.compactMap({ CursorLibrary.find(theme, $0) }).first?.pointee.images[0],
      let handle = CursorLibrary.buffer(image)
    else { return nil }
    let facts = image.pointee
    let pixels = PixelRect(x: 0, y: 0, width: Int(facts.width), height: Int(facts.height))
    let hotspot = PixelRect(x: Int(facts.hotspot_x), y: Int(facts.hotspot_y), width: 0, height: 0)
    let surface = Surface(registry: registry)
    let buffer = Proxy<WlBuffer>(borrowing: handle, on: registry.connection)
    surface.attach(buffer, size: pixels.rect(atScale: Double(scale)).size, damage: pixels)
    return (surface, PixelRect(hotspot.rect(atScale: Double(scale))))
  }
}
