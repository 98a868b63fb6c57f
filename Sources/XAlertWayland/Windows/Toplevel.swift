import XAlertCairo
import XAlertCore

/// Makes a surface an ordinary window, and keeps what the compositor says of that.
@MainActor
final class Toplevel {
  /// The protocol's numbers for two of a window's states.
  private static let (maximised, activated): (UInt32, UInt32) = (1, 4)
  /// Those for a window that is maximised, full-screen or tiled.
  private static let confined: Set<UInt32> = [maximised, 2, 5, 6, 7, 8]

  let surface: Surface
  let shell: Proxy<XdgSurface>
  let proxy: Proxy<XdgToplevel>
  var decoration: AnyProxy?
  /// The size that the compositor proposes, which is zero if it leaves that to us.
  private(set) var size: Size = .zero
  private var states: Set<UInt32> = []
  private var wasActivated: Bool = false
  private var icon: (proxy: AnyProxy, buffer: Buffer)?

  /// `onConfigure` is told when the compositor has set the size or the states.
  init(of surface: Surface, registry: Registry, onConfigure: @escaping @MainActor () -> Void) {
    self.surface = surface
    shell = registry[XdgWmBase.self].getXdgSurface(surface.proxy)
    proxy = shell.getToplevel()
    shell.follow { [weak shell] in
      onConfigure()
      shell?.ackConfigure($0[0])
    }
    proxy.follow { [weak self] in self?.note($0) }
  }

  var isMaximised: Bool { states.contains(Toplevel.maximised) }
  var isFloating: Bool { states.isDisjoint(with: Toplevel.confined) }
  /// Whether it had the focus, and another window has it now.
  var hasLostFocus: Bool { wasActivated && !states.contains(Toplevel.activated) }

  /// For the compositor's frame and for task bars, if it takes icons. It shows from the next commit.
  func setIcon(_ square: Bitmap, registry: Registry) {
    guard registry.has(XdgToplevelIconManagerV1.name),
      let buffer = try? Buffer(width: square.width, height: square.height, registry: registry)
    else { return }
    buffer.bitmap.show(square, at: square.bounds.rect, opacity: 1, on: .clear)
    let made = registry[XdgToplevelIconManagerV1.self].createIcon()
    made.addBuffer(buffer.proxy, 1)
    registry[XdgToplevelIconManagerV1.self].setIcon(proxy, made)
    icon = (made, buffer)
  }

  /// The protocol wants this order, and forbids the icon's buffer to go first.
  func destroy() {
    for part in [decoration, proxy, shell, icon?.proxy] { part?.destroy() }
  }

  private func note(_ event: Message) {
    if event.name == "configure" {
      (size, states) = (Size(width: Double(event[0]), height: Double(event[1])), Set(event.list(2)))
      wasActivated = wasActivated || states.contains(Toplevel.activated)
    } else if event.name == "close" {
      _ = proxy.connection.after(.zero) { [weak window = surface.window] in
        window?.life.sendInTurn(.input(.closeRequested))
      }
    }
  }
}
