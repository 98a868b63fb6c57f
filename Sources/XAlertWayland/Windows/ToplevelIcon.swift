import XAlertCairo

/// A window's icon, for the compositor's frame and for task bars. It must live as long as they do.
@MainActor
struct ToplevelIcon {
  static let manager: String = "xdg_toplevel_icon_manager_v1"
  static let side: Int = 96

  private let icon: Proxy
  private let buffer: Buffer

  /// `nil` where the compositor takes no icons. It shows from the window's next commit.
  init?(_ square: Bitmap, of toplevel: Proxy, registry: Registry) {
    guard registry.has(ToplevelIcon.manager),
      let buffer = try? Buffer(width: square.width, height: square.height, registry: registry)
    else { return nil }
    buffer.bitmap.show(square, at: square.bounds.rect, opacity: 1, on: .clear)
    (self.buffer, icon) = (buffer, registry[ToplevelIcon.manager].createIcon())
    icon.addBuffer(buffer.proxy, 1)
    registry[ToplevelIcon.manager].setIcon(toplevel, icon)
  }

  /// The protocol forbids its buffer to go first.
  func destroy() { icon.destroy() }
}
