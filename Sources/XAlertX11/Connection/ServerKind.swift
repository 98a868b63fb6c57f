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

  func defaultMode(isUnderShell: Bool) -> AlertSettings.Mode {
    self == .native || (self == .xWayland && isUnderShell) ? .overlay : .window
  }

  /// The first question is answered along with the second, so this takes one round trip.
  @MainActor
  init(of connection: Connection, trustsEnvironment: Bool) {
    let (xcb, name, atom) = (connection.xcb, "XWAYLAND", "_XWAYLAND_ALLOW_COMMITS")
    let extensionCookie = xcb_query_extension(xcb, UInt16(name.utf8.count), name)
    let atomCookie = xcb_intern_atom(xcb, 1, UInt16(atom.utf8.count), atom)
    let offered = connection.take(xcb_query_extension_reply(xcb, extensionCookie, nil))
    let hasAtom = connection.take(xcb_intern_atom_reply(xcb, atomCookie, nil))?.atom ?? 0 != 0
    // Versions before 23.1 have no extension. They make the atom, as some window managers do too,
    // and name their outputs after themselves.
    let outputs = { Desktop(on: connection).monitors.map(\.name).compactMap(connection.name) }
    if offered?.present == 1 || hasAtom && outputs().contains(where: { $0.hasPrefix(name) }) {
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
