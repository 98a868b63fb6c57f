import CXAlertX11

/// Follows the screen's size, the compositor and the settings while any alert is open.
final class DesktopWatch: EventListener {
  private(set) var desktop: Desktop
  var onChange: (@MainActor () -> Void)?
  private var selectionEvent: Int32?

  override init(on connection: Connection) {
    connection.watchRoot(true)
    desktop = Desktop(on: connection)
    super.init(on: connection)
    isStale = true
    watchResources(mask: PropertyChangeMask)
  }

  isolated deinit {
    connection.watchRoot(false)
    watchResources(mask: 0)
    guard connection.isAlive, selectionEvent != nil else { return }
    watchSelections(mask: 0)
    if desktop.settingsOwner != 0 { connection.select(0, on: desktop.settingsOwner) }
  }

  override func handle(_ event: XEvent) {
    switch event.type {
    case ConfigureNotify where event.xconfigure.window == root, selectionEvent:
      isStale = true
    case PropertyNotify where [.resourceManager, atoms[.settings]].contains(event.xproperty.atom):
      isStale = true
    default: break
    }
  }

  /// Subscribing takes round trips, so it waits for the first frame and then looks again.
  override func reread() {
    if selectionEvent == nil, let event = connection.firstEvent(of: XFixesQueryExtension) {
      selectionEvent = event + XFixesSelectionNotify
      watchSelections(
        mask: XFixesSetSelectionOwnerNotifyMask | XFixesSelectionWindowDestroyNotifyMask
          | XFixesSelectionClientCloseNotifyMask)
    }
    let owner = connection.owner(of: atoms[.settingsSelection])
    if owner != 0 { connection.select(PropertyChangeMask, on: owner) }
    let current = Desktop(on: connection)
    guard current != desktop, connection.isAlive else { return }
    desktop = current
    onChange?()
  }

  /// Our own root is watched already.
  private func watchResources(mask: Int) {
    guard connection.isAlive, connection.firstRoot != root else { return }
    connection.select(mask, on: connection.firstRoot)
  }

  private func watchSelections(mask: Int) {
    for selection in [atoms[.compositorSelection], atoms[.settingsSelection]] {
      XFixesSelectSelectionInput(display, root, selection, UInt(mask))
    }
  }
}
