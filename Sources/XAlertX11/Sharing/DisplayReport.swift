import XAlertCore
import XAlertSharing
import XAlertWindowing

/// What `xalert doctor` can learn from a display without disturbing it.
package struct DisplayReport {
  package let monitors: [(name: String, frame: PixelRect)]
  package let look: DesktopLook
  package let hasSettingsDaemon: Bool
  package let isComposited: Bool
  package let hasWindowManager: Bool
  /// Whether alerts are ordinary windows unless they say otherwise.
  package let prefersWindows: Bool
  package let server: DisplayServer
  package let isKeyboardTaken: Bool
  package let isLocked: Bool
  package let tickets: [TicketRecord]

  @MainActor
  package init(of display: RemoteDisplay) {
    let connection = display.connection
    let desktop = Desktop(on: connection)
    monitors = desktop.monitors.map { (connection.name(of: $0.name) ?? "screen", $0.frame) }
    look = desktop.look
    hasSettingsDaemon = desktop.settingsOwner != 0
    isComposited = desktop.isComposited
    hasWindowManager = connection.hasWindowManager
    let kind = ServerKind(of: connection, trustsEnvironment: true)
    prefersWindows = kind.defaultMode(isUnderShell: connection.askIfUnderShell()()) == .window
    server = connection.server(of: kind)
    let lock = LockWatch(on: connection, stack: WindowStack(on: connection)) {
      desktop.monitors.map(\.frame)
    }
    lock.check()
    (isKeyboardTaken, isLocked) = (lock.isKeyboardTaken, lock.isLocked)
    display.alerts.refresh()
    tickets = display.alerts.tickets
  }
}
