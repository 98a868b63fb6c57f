import XAlertCairo
import XAlertKit
import XAlertSharing
import XAlertSupport
import XAlertWindowing
import XAlertX11

/// The user's desktop as the commands that watch and drive alerts see it: an X display, or a
/// Wayland compositor together with its XWayland.
@MainActor
package final class RemoteDesktop {
  package let alerts: RemoteAlerts
  private let x11: RemoteDisplay?
  private let isWayland: Bool

  package convenience init(_ wanted: AlertSettings.DisplaySystem?, environment: Environment)
    throws(AlertError)
  {
    let server = XServer(environment)
    let probe = DesktopProbe(environment, onlyWatches: true, isXWayland: server.isXWayland)
    let choice = try DisplayChoice(wanted, environment: environment, probe: probe)
    try self.init(wayland: choice.isWayland ? probe.transport : nil, server: server)
  }

  init(wayland transport: FolderTransport?, server: XServer) throws(AlertError) {
    isWayland = transport != nil
    if let transport {
      x11 = server.isXWayland() == true ? try server.display.get() : nil
      alerts = RemoteAlerts(on: transport, clock: DispatchClock.main, guest: x11?.alerts)
    } else {
      let display = try server.display.get()
      (x11, alerts) = (display, display.alerts)
    }
  }

  /// A picture of the screen or the panel that shows no transition, or `nil` if time runs out.
  package func shot(with driver: AlertDriver, panelOnly: Bool) throws(AlertError) -> Shot? {
    if let x11, !isWayland, !panelOnly || !x11.isXWayland {
      return try x11.shot(with: driver, panelOnly: panelOnly)
    }
    guard panelOnly else { throw .command(.wholeScreenOnWayland) }
    return try Shot(drawnFor: driver)
  }

  /// The whole screen as it is now, where that can be read.
  var screen: Bitmap? { isWayland ? nil : try? x11?.capture() }
}

/// The server that `DISPLAY` names. It is opened once, when first needed.
@MainActor
final class XServer {
  private(set) lazy var display: Result<RemoteDisplay, AlertError> = Result {
    () throws(AlertError) in
    try Program.connecting { () throws(AlertError) in try RemoteDisplay(name: name) }
  }
  private let name: String?

  init(_ environment: Environment) {
    name = environment["DISPLAY"]
  }

  /// `nil` if it cannot be opened.
  func isXWayland() -> Bool? { try? display.get().isXWayland }
}
