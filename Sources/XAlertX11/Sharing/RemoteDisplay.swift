import XAlertCairo
import XAlertCore
import XAlertSharing
import XAlertWindowing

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

  /// A picture of the screen or the panel, with what the alert said just then. It is `nil` if time
  /// runs out.
  package func shot(with driver: AlertDriver, panelOnly: Bool) throws(AlertError) -> Shot? {
    let isComposited = connection.owner(of: connection.atoms[.compositorSelection]) != 0
    while let sight = try driver.sight(.still) {
      let area = panelOnly ? sight.frame : nil
      let download = isComposited ? try awaitCompositor(in: area, after: sight, driver) : copy(area)
      if try driver.isUnchanged(since: sight) { return Shot(try download(), of: sight, in: area) }
      if isComposited { return try ownShot(with: driver, panelOnly: panelOnly) }
      if driver.isPastHope { break }
    }
    return nil
  }

  /// The whole screen as it is now.
  package func capture() throws(AlertError) -> Bitmap { try copy(nil)() }

  private typealias Download = @MainActor () throws(AlertError) -> Bitmap

  /// The server copies `area`, or the screen, at once. Fetching takes far longer, and can wait.
  private func copy(_ area: PixelRect?) -> Download {
    let surface = connection.facts(about: connection.root).map { root in
      let area = area ?? root.frame
      let copy = Surface(.alpha, size: area, on: connection)
      let screen = Surface(connection.root, format: .screen, size: root.frame, on: connection)
      if area.intersection(root.frame) != area {
        copy.fill(copy.bounds, with: .clear, blending: false)
      }
      copy.draw(screen, x: -area.x, y: -area.y)
      return copy
    }
    return { () throws(AlertError) in
      if let bitmap = surface?.download() { return bitmap }
      throw AlertError(
        .displayLost,
        "the screen cannot be read; use an X server with a real root window, such as Xvfb")
    }
  }

  /// A compositor draws later than alerts do, and may fade, so the picture is taken until it stops
  /// changing.
  private func awaitCompositor(in area: PixelRect?, after sight: Sight, _ driver: AlertDriver)
    throws(AlertError) -> Download
  {
    var picture = try copy(area)()
    for _ in 0..<20 {
      try alerts.wait(timeout: .milliseconds(60), until: { false })
      let previous = picture
      picture = try copy(area)()
      if picture.changes(since: previous) == nil { break }
      if try !driver.isUnchanged(since: sight) { break }
    }
    return { [picture] in picture }
  }

  /// A compositor may never catch up with a panel that keeps changing, so its process draws it.
  private func ownShot(with driver: AlertDriver, panelOnly: Bool) throws(AlertError) -> Shot? {
    guard let own = try Shot(drawnFor: driver), let frame = own.sight.frame else { return nil }
    let area = panelOnly ? frame : nil
    let screen = try copy(area)()
    let place = panelOnly ? screen.bounds.rect : frame.rect
    screen.lay(own.bitmap, at: place, within: place)
    return Shot(screen, of: own.sight, in: area)
  }
}
