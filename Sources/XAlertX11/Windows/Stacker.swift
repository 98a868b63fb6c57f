import CXAlertX11
import XAlertCore
import XAlertSharing
import XAlertWindowing

/// Keeps one alert's window at its place among the other alerts, and above managed windows.
@MainActor
struct Stacker {
  let life: WindowLife
  let stack: WindowStack
  private(set) var mayBeCovered: Bool = false
  private(set) var recentRaises: [Duration] = []

  private var connection: Connection { stack.connection }
  /// The alerts on the screen beneath this one, lowest first.
  var beneath: [Layer] { layers { $0.liesAbove($1) } }

  /// Places a window that is about to be mapped.
  func insert(_ window: Window) {
    XRaiseWindow(connection.display, window)
    let above = layers { $1.liesAbove($0) }
    if let next = above.first { connection.stack(window, above: false, next.window) }
  }

  /// Puts the alerts beneath this one in order, which mends any race among them.
  func order() {
    guard var upper = life.record?.layer?.window else { return }
    for layer in beneath.reversed() {
      connection.stack(layer.window, above: false, upper)
      upper = layer.window
    }
  }

  mutating func notice(_ event: XEvent) {
    guard event.xany.window == connection.root else { return }
    if [MapNotify, ConfigureNotify, CirculateNotify].contains(event.type) { mayBeCovered = true }
  }

  /// Rises just above any managed window that has come over this one. It never rises for the sake
  /// of an override-redirect window, which may be a locker or a menu, and gives up on a fight.
  mutating func raiseIfNeeded() {
    guard mayBeCovered, let window = life.record?.layer?.window else { return }
    mayBeCovered = false
    let higher = connection.children(of: connection.root).drop { $0 != window }.dropFirst()
    let rivals = connection.facts(about: Array(higher)).filter { $0.isViewable && !$0.isInputOnly }
    guard let highest = rivals.last(where: connection.isManaged) else { return }
    let now = connection.clock.now
    recentRaises.removeAll { now - $0 > .seconds(1) }
    guard recentRaises.count < 20 else { return }
    recentRaises.append(now)
    connection.stack(window, above: true, highest.id)
    order()
    // An input method raises its list only as it changes.
    let lists = rivals.prefix { $0.id != highest.id }.filter(stack.listsCandidates)
    for list in lists.reversed() { connection.stack(list.id, above: true, window) }
  }

  private func layers(where isIncluded: (_ ours: Ticket, _ other: Ticket) -> Bool) -> [Layer] {
    guard let ours = life.record?.ticket else { return [] }
    return life.board.records.filter {
      !$0.isLeaving && $0.layer != nil && isIncluded(ours, $0.ticket)
    }
    .sorted { $1.ticket.liesAbove($0.ticket) }.compactMap(\.layer)
  }
}
