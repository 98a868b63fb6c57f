import XAlertCairo
import XAlertCore
import XAlertSharing

/// An X display as the commands that watch, drive and photograph its alerts see it.
@MainActor
package final class RemoteDisplay {
  package let alerts: RemoteAlerts
  package private(set) lazy var isXWayland: Bool =
    ServerKind(of: connection, trustsEnvironment: false) == .xWayland
  let connection: Connection

  package init(name: String?) throws(AlertError) {
    connection = try Connection(name: name)
    alerts = RemoteAlerts(on: X11Transport(on: connection), clock: connection.clock)
    connection.watchRoot(true)
  }

  isolated deinit {
    connection.close()
  }

  /// Fails if the server has gone, so that what was read may be untrue.
  package func checkAlive() throws(AlertError) { try connection.checkAlive() }

  /// A picture of the screen or the panel that shows no transition, or `nil` if time runs out.
  package func screenshot(with driver: AlertDriver, panelOnly: Bool) throws(AlertError) -> Bitmap? {
    var screen: Bitmap?
    let entry = try driver.readyEntry { () throws(AlertError) in
      screen = try driver.perform(.holdStill) == nil ? nil : stillPicture()
    }
    return entry?.frame.flatMap { panelOnly ? screen?.cropped(to: $0) : screen }
  }

  /// The whole screen as it is now.
  package func capture() throws(AlertError) -> Bitmap {
    if let bounds = connection.facts(about: connection.root)?.frame {
      let copy = Surface(.alpha, size: bounds, on: connection)
      copy.draw(Surface(connection.root, format: .screen, size: bounds, on: connection))
      if let bitmap = copy.download() { return bitmap }
    }
    throw AlertError(
      .displayLost,
      "the screen cannot be read; use an X server with a real root window, such as Xvfb")
  }

  /// The screen once it shows what alerts have drawn. A compositor draws later than they do, and
  /// may fade, so with one the picture is taken until it stops changing.
  private func stillPicture() throws(AlertError) -> Bitmap {
    var picture = try capture()
    guard connection.owner(of: connection.atoms[.compositorSelection]) != 0 else {
      return picture
    }
    for _ in 0..<20 {
      try alerts.wait(timeout: .milliseconds(60), until: { false })
      let previous = picture
      picture = try capture()
      if picture.changes(since: previous) == nil { break }
    }
    return picture
  }
}
