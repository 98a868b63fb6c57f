import CX11

/// What xscreensaver tells of itself. It asks for the keyboard only after four seconds of trying,
/// and maps its window some time after it has got it.
@MainActor
final class XScreenSaver {
  private(set) var hasListened: Bool = false
  private let connection: Connection

  init(on connection: Connection) {
    self.connection = connection
  }

  /// Whether it has blanked or locked the screen, or did before it was killed.
  var isActive: Bool { status.map { $0 != 0 } ?? false }

  /// Asks for the property changes with which it answers a command, just before it obeys.
  func listen() {
    hasListened = true
    guard status != nil else { return }
    let windows = connection.children(of: connection.root)
    let versions = connection.properties(
      windows.map { ($0, connection.atoms[.saverVersion]) }, limit: 0)
    for (window, version) in zip(windows, versions) where version != nil {
      XSelectInput(connection.display, window, PropertyChangeMask)
    }
  }

  private var status: Int? {
    connection.property(connection.atoms[.saverStatus], of: connection.root, limit: 4)?.numbers
      .first
  }
}
