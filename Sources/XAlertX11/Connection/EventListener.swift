import CXAlertX11

/// Something that gets a connection's events, from when it is made and for as long as it lives.
@MainActor
class EventListener {
  let connection: Connection
  /// Whether an event has outdated what it knows.
  final var isStale: Bool = false

  init(on connection: Connection) {
    self.connection = connection
    connection.add(self)
  }

  final var display: OpaquePointer { connection.display }
  final var root: Window { connection.root }
  final var atoms: Atoms { connection.atoms }

  func handle(_ event: XEvent) {}
  /// Asks the server again, once for all the events that made it stale.
  func reread() {}

  /// Called when the queue of events is empty, to act once on what several of them said.
  func eventsDidSettle() {
    if exchange(&isStale, with: false) { reread() }
  }
}
