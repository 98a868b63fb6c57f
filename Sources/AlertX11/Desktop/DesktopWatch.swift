import CX11

/// Follows the screen's size, the compositor and the settings while any alert is open.
@MainActor
final class DesktopWatch: EventListener {
  private(set) var desktop: Desktop
  var onChange: (@MainActor () -> Void)?
  private let connection: Connection
  private var selectionEvent: Int32?
  private var isStale: Bool = true

  init(on connection: Connection) {
    self.connection = connection
    connection.watchRoot(true)
    desktop = Desktop(on: connection)
    connection.add(self)
    watchResources(mask: PropertyChangeMask)
  }

  isolated deinit {
    connection.watchRoot(false)
    watchResources(mask: 0)
    guard connection.isAlive, selectionEvent != nil else { return }
    watchSelections(mask: 0)
    if desktop.settingsOwner != 0 { XSelectInput(connection.display, desktop.settingsOwner, 0) }
  }

  func handle(_ event: XEvent) {
    switch event.type {
    case ConfigureNotify where event.xconfigure.window == connection.root, selectionEvent:
      isStale = true
    case PropertyNotify
    where [.resourceManager, connection.atoms[.settings]].contains(event.xproperty.atom):
      isStale = true
    default: break
    }
  }

  /// Subscribing takes round trips, so it waits for the first frame and then looks again.
  func eventsDidSettle() {
    guard isStale else { return }
    isStale = false
    var (event, error): (Int32, Int32) = (0, 0)
    if selectionEvent == nil, XFixesQueryExtension(connection.display, &event, &error) != 0 {
      selectionEvent = event + XFixesSelectionNotify
      watchSelections(
        mask: XFixesSetSelectionOwnerNotifyMask | XFixesSelectionWindowDestroyNotifyMask
          | XFixesSelectionClientCloseNotifyMask)
    }
    let owner = connection.owners(of: [connection.atoms[.settingsSelection]])[0]
    if owner != 0 { XSelectInput(connection.display, owner, PropertyChangeMask) }
    let current = Desktop(on: connection)
    guard current != desktop, connection.isAlive else { return }
    desktop = current
    onChange?()
  }

  /// Our own root is watched already.
  private func watchResources(mask: Int) {
    guard connection.isAlive, connection.firstRoot != connection.root else { return }
    XSelectInput(connection.display, connection.firstRoot, mask)
  }

  private func watchSelections(mask: Int) {
    for selection in [connection.atoms[.compositorSelection], connection.atoms[.settingsSelection]]
    {
      XFixesSelectSelectionInput(connection.display, connection.root, selection, UInt(mask))
    }
  }
}
