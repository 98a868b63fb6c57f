import CXAlertX11
import XAlertSharing

/// Takes the input focus for an overlay, and gives it back to the window that had it.
@MainActor
struct FocusKeeper {
  let connection: Connection
  let window: Window
  let board: TicketBoard
  /// The window that had the focus, then the last one that a window manager tried to give it to.
  private(set) var heirs: [Window] = []
  private(set) var recentFights: [Duration] = []

  /// The window that the user was working in, even if an alert has the focus now.
  func userWindow(whileFocusIsOn current: Window) -> Window {
    let isAlerts = current == window || board.records.contains { $0.owner == Int(current) }
    // The focus falls to the pointer when an alert that had it is killed.
    guard isAlerts || current <= Window(PointerRoot) else { return current }
    return heirs.first ?? board.lastSavedFocus ?? Window(PointerRoot)
  }

  mutating func take(from current: Window) {
    let user = userWindow(whileFocusIsOn: current)
    if heirs.first != user { heirs = [user] }
    board.savedFocus = user
    connection.focus(window)
  }

  /// Returns whether it did. A window manager that insists wins, and only a grab brings us keys.
  mutating func takeBack(from other: Window) -> Bool {
    if other > Window(PointerRoot) { heirs = heirs.prefix(1) + [other] }
    let now = connection.clock.now
    recentFights = recentFights.filter { now - $0 < .seconds(1) } + [now]
    guard recentFights.count <= 10 else { return false }
    XMapWindow(connection.display, window)
    connection.focus(window)
    return true
  }

  /// Does nothing to a focus that someone else has taken since.
  mutating func restore() {
    guard connection.isAlive else { return }
    if !heirs.isEmpty, connection.inputFocus == window {
      let viewable = connection.facts(about: heirs).filter(\.isViewable).map(\.id)
      let heir =
        heirs.first { $0 == Window(PointerRoot) || viewable.contains($0) } ?? Window(PointerRoot)
      connection.focus(heir)
    }
    heirs = []
    board.savedFocus = nil
    XUnmapWindow(connection.display, window)
  }
}
