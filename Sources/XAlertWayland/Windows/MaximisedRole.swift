import XAlertCore

/// Makes a surface a maximised window with no frame. On GNOME, which has no layer shell, that is the
/// nearest thing to a cover: a full-screen window would have black behind it.
@MainActor
final class MaximisedRole {
  /// The protocol's numbers for a window's states.
  private static let (maximised, activated): (UInt32, UInt32) = (1, 4)

  private(set) var size: Size?
  /// Whether it had the focus, and another window has it now.
  private(set) var hasLostFocus: Bool = false
  private var wasActivated: Bool = false
  private let shell: Proxy
  private let toplevel: Proxy

  /// `onConfigure` is told when the compositor has set the size or the focus.
  init(of surface: Surface, registry: Registry, onConfigure: @escaping @MainActor () -> Void) {
    shell = registry["xdg_wm_base"].getXdgSurface(surface.proxy)
    toplevel = shell.getToplevel()
    toplevel.setAppId("xalert")
    toplevel.setTitle(surface.window?.life.names.shown ?? "")
    toplevel.setMaximized()
    shell.follow { [weak shell] in
      shell?.ackConfigure($0[0])
      onConfigure()
    }
    toplevel.follow { [weak self, weak window = surface.window] event in
      if event.name == "configure" { self?.configure(event) }
      guard event.name == "close" else { return }
      _ = registry.connection.after(.zero) { window?.sendInTurn(.closeRequested) }
    }
  }

  func destroy() {
    for part in [toplevel, shell] { part.destroy() }
  }

  private func configure(_ event: Message) {
    let states = event.list(2)
    let isActivated = states.contains(MaximisedRole.activated)
    (hasLostFocus, wasActivated) = (wasActivated && !isActivated, wasActivated || isActivated)
    guard states.contains(MaximisedRole.maximised) else { return toplevel.setMaximized() }
    size = Size(width: Double(event[0]), height: Double(event[1]))
  }
}
