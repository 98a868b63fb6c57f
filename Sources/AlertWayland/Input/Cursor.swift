import AlertCore
import AlertSupport
import CWayland

/// The pointer's arrow. A Wayland compositor leaves it to each program.
@MainActor
final class Cursor {
  private typealias Handle = OpaquePointer

  private struct Arrow {
    let surface: Surface
    let hotspot: PixelRect
  }

  private let registry: Registry
  /// By the scale that it was loaded for.
  private var arrows: [Int: Arrow?] = [:]
  private var themes: [Theme] = []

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

  var isLoaded: Bool { !arrows.isEmpty }

  func show(on pointer: Proxy, serial: Int, density: Double) {
    let scale = Int(density.rounded(.up))
    if arrows[scale] == nil { arrows[scale] = .some(try? load(scale: scale)) }
    guard case let arrow?? = arrows[scale] else { return }
    pointer.send("set_cursor", serial, arrow.surface.proxy, arrow.hotspot.x, arrow.hotspot.y)
    arrow.surface.commit()
  }

  private func load(scale: Int) throws(WaylandError) -> Arrow? {
    let library = try SharedObject("libwayland-cursor.so.0")
    let loadTheme: @convention(c) (UnsafePointer<CChar>, Int32, Handle) -> Handle? =
      try library.find("wl_cursor_theme_load")
    let find: @convention(c) (Handle, UnsafePointer<CChar>) -> UnsafePointer<wl_cursor>? =
      try library.find("wl_cursor_theme_get_cursor")
    let makeBuffer: @convention(c) (UnsafePointer<wl_cursor_image>) -> Handle? =
      try library.find("wl_cursor_image_get_buffer")
    let destroy: ClientLibrary.Disposal = try library.find("wl_cursor_theme_destroy")

    let name = Preferences(environment: .current).cursorTheme ?? "default"
    let size = (Environment.variable("XCURSOR_SIZE").flatMap { Int($0) } ?? 24).clamped(8, 256)
    let memory = registry["wl_shm"]
    guard let theme = memory.handle.flatMap({ loadTheme(name, Int32(size * scale), $0) }) else {
      return nil
    }
    themes.append(Theme(theme, destroy: destroy, memory: memory))
    guard let image = (find(theme, "default") ?? find(theme, "left_ptr"))?.pointee.images[0],
      let buffer = makeBuffer(image)
    else { return nil }
    let facts = image.pointee
    let pixels = PixelRect(x: 0, y: 0, width: Int(facts.width), height: Int(facts.height))
    let hotspot = PixelRect(x: Int(facts.hotspot_x), y: Int(facts.hotspot_y), width: 0, height: 0)
    let surface = Surface(registry: registry)
    surface.attach(buffer, size: pixels.rect(atScale: Double(scale)).size, damage: pixels)
    return Arrow(surface: surface, hotspot: PixelRect(hotspot.rect(atScale: Double(scale))))
  }
}
