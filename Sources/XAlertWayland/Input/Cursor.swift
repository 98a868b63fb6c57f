import CXAlertWayland
import XAlertCore

/// The pointer's picture. A Wayland compositor leaves it to each program.
@MainActor
final class Cursor {
  private typealias Handle = OpaquePointer

  private struct Key: Hashable {
    let names: [String]
    let scale: Int
  }

  private struct Shape {
    let surface: Surface
    let hotspot: PixelRect
  }

  nonisolated static let arrow: [String] = ["default", "left_ptr"]

  private let registry: Registry
  private var shapes: [Key: Shape?] = [:]
  /// By the scale that it was loaded for.
  private var themes: [Int: Theme] = [:]

  /// Owns a loaded theme.
  private final class Theme {
    let handle: Handle
    private let destroy: ClientLibrary.Disposal
    /// The theme's buffers belong to this connection.
    private let memory: Proxy

    init(_ handle: Handle, destroy: ClientLibrary.Disposal, memory: Proxy) {
      (self.handle, self.destroy, self.memory) = (handle, destroy, memory)
    }

    deinit {
      destroy(handle)
    }
  }

  init(registry: Registry) {
    self.registry = registry
  }

  var isLoaded: Bool { !shapes.isEmpty }

  /// Shows the first of these `names` that the theme has.
  func show(_ names: [String], on pointer: Proxy, serial: Int, density: Double) {
    let key = Key(names: names, scale: Int(density.rounded(.up)))
    if shapes[key] == nil { shapes[key] = .some(try? load(names, scale: key.scale)) }
    guard case let shape?? = shapes[key] else { return }
    pointer.setCursor(serial, shape.surface.proxy, shape.hotspot.x, shape.hotspot.y)
    shape.surface.commit()
  }

  private func load(_ names: [String], scale: Int) throws(WaylandError) -> Shape? {
    let library = try SharedObject("libwayland-cursor.so.0")
    let loadTheme: @convention(c) (UnsafePointer<CChar>, Int32, Handle) -> Handle? =
      try library.find("wl_cursor_theme_load")
    let find: @convention(c) (Handle, UnsafePointer<CChar>) -> UnsafePointer<wl_cursor>? =
      try library.find("wl_cursor_theme_get_cursor")
    let makeBuffer: @convention(c) (UnsafePointer<wl_cursor_image>) -> Handle? =
      try library.find("wl_cursor_image_get_buffer")
    let destroy: ClientLibrary.Disposal = try library.find("wl_cursor_theme_destroy")

    if themes[scale] == nil {
      let (preferences, memory) = (Preferences(environment: .current), registry["wl_shm"])
      let size = Int32((preferences.cursorSize ?? 24).clamped(8, 256) * scale)
      themes[scale] = memory.handle
        .flatMap { loadTheme(preferences.cursorTheme ?? "default", size, $0) }
        .map { Theme($0, destroy: destroy, memory: memory) }
    }
    guard let theme = themes[scale]?.handle,
      let image = names.compactMap({ find(theme, $0) }).first?.pointee.images[0],
      let buffer = makeBuffer(image)
    else { return nil }
    let facts = image.pointee
    let pixels = PixelRect(x: 0, y: 0, width: Int(facts.width), height: Int(facts.height))
    let hotspot = PixelRect(x: Int(facts.hotspot_x), y: Int(facts.hotspot_y), width: 0, height: 0)
    let surface = Surface(registry: registry)
    surface.attach(buffer, size: pixels.rect(atScale: Double(scale)).size, damage: pixels)
    return Shape(surface: surface, hotspot: PixelRect(hotspot.rect(atScale: Double(scale))))
  }
}
