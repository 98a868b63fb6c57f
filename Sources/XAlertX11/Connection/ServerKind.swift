import CXAlertX11
import XAlertCore
import XAlertSupport

/// Whether an X server is the whole desktop, or a guest of a Wayland compositor. There a grab holds
/// back only other X clients, and nothing tells of the screen lock or of native windows.
enum ServerKind {
  case native
  /// `WAYLAND_DISPLAY` is set, which it also is for an Xvfb inside a Wayland session.
  case likelyXWayland
  case xWayland

  func defaultMode(isUnderShell: @autoclosure () -> Bool) -> AlertSettings.Mode {
    self == .native || (self == .xWayland && isUnderShell()) ? .overlay : .window
  }

  @MainActor
  init(of connection: Connection, trustsEnvironment: Bool) {
    let greeting = connection.greeting
    // Versions before 23.1 have no extension. They make the atom, as some window managers do too,
    // and name their outputs after themselves.
    let outputs = { Desktop(on: connection).monitors.map(\.name).compactMap(connection.name) }
    if greeting.hasXWaylandExtension
      || greeting.hasXWaylandAtom && outputs().contains(where: { $0.hasPrefix("XWAYLAND") })
    {
      self = .xWayland
    } else {
      let isLikely = trustsEnvironment && Environment.variable("WAYLAND_DISPLAY") != nil
      self = isLikely ? .likelyXWayland : .native
    }
  }
}

extension Connection {
  /// Asks whether the window manager is a shell built on Mutter, as GNOME's and Cinnamon's are.
  /// Such a shell draws its lock itself, and fails to lock while anyone holds a grab.
  func askIfUnderShell() -> Pending<Bool> {
    let asked = askProperties([(root, atoms[.managerWindow])])
    return { [self] in
      guard let manager = asked()[0]?.numbers.first,
        let name = property(atoms[.name], of: Window(manager))?.text
      else { return false }
      return name == "GNOME Shell" || name.hasPrefix("Mutter")
    }
  }
}
