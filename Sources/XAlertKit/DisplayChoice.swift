import XAlertSupport

/// Whether alerts go to X11 or to Wayland, and why. This is the whole rule of `display-system`.
package enum DisplayChoice: Equatable {
  /// The questions that cost a connection. Each is asked only if it matters.
  @MainActor
  package protocol Probe {
    /// Whether the compositor keeps the X display `name` for its XWayland. Fails if there is none.
    func reachCompositor(keeping name: String?) throws(AlertError) -> Bool
    /// Whether the X server is XWayland, or `nil` if it cannot be opened.
    func isXWayland() -> Bool?
    /// Fails unless the compositor can show alerts.
    func openWayland(needsLayerShell: Bool) throws(AlertError)
  }

  case settingSaysX11
  case settingSaysWayland
  /// The alert has an X window as its parent, or has to give its own id.
  case needsXWindow
  case noCompositorNamed
  /// The compositor is out of reach, or lacks the layer shell.
  case waylandUnfit(AlertError)
  /// `DISPLAY` names a server of its own, such as an Xvfb or one that ssh forwards.
  case separateXServer
  /// The compositor has the layer shell, or there is no X11 to turn to.
  case waylandFits

  /// - Throws: Why Wayland cannot be used, if there is no X11 to turn to.
  @MainActor
  package init(
    _ wanted: AlertSettings.DisplaySystem?, needsXWindow: Bool = false, environment: Environment,
    probe: some Probe
  ) throws(AlertError) {
    let xName = environment["DISPLAY"]
    if wanted == .x11 {
      self = .settingSaysX11
    } else if wanted != .wayland, environment["WAYLAND_DISPLAY"] == nil {
      self = .noCompositorNamed
    } else if needsXWindow, xName != nil, probe.isXWayland() != nil {
      self = .needsXWindow
    } else if wanted == .wayland {
      _ = try probe.reachCompositor(keeping: xName)
      try probe.openWayland(needsLayerShell: false)
      self = .settingSaysWayland
    } else {
      do {
        if try !probe.reachCompositor(keeping: xName), xName != nil, probe.isXWayland() == false {
          self = .separateXServer
        } else {
          try DisplayChoice.openWayland(hasXName: xName != nil, probe: probe)
          self = .waylandFits
        }
      } catch {
        guard xName != nil else { throw error }
        self = .waylandUnfit(error)
      }
    }
  }

  /// A compositor with no layer shell gives way only to an X server that opens.
  @MainActor
  private static func openWayland(hasXName: Bool, probe: some Probe) throws(AlertError) {
    do {
      try probe.openWayland(needsLayerShell: hasXName)
    } catch {
      guard hasXName, probe.isXWayland() == nil else { throw error }
      try probe.openWayland(needsLayerShell: false)
    }
  }

  package var isWayland: Bool { self == .settingSaysWayland || self == .waylandFits }
}
