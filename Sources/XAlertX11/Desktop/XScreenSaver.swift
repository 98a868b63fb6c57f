import CXAlertX11

/// What xscreensaver tells of itself. It asks for the keyboard only after four seconds of trying,
/// and maps its window some time after it has got it.
@MainActor
struct XScreenSaver {
  private(set) var hasListened: Bool = false
  let connection: Connection

  /// Whether it has blanked or locked the screen, or did before it was killed.
  var isActive: Bool { status.map { $0 != 0 } ?? false }

  /// Asks for the property changes with which it answers a command, just before it obeys.
  mutating func listen() {
    hasListened = true
    guard status != nil else { return }
    let windows = connection.children(of: connection.root)
    for window in connection.windows(among: windows, with: connection.atoms[.saverVersion]) {
      XSelectInput(connection.display, window, PropertyChangeMask)
    }
  }

  private var status: Int? {
    connection.property(connection.atoms[.saverStatus], of: connection.root, limit: 4)?.numbers
      .first
  }
}
