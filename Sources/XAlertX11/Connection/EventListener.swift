import CXAlertX11

/// Something that gets a connection's events, from when it is made and for as long as it lives.
@MainActor
class EventListener {
  let connection: Connection

  init(on connection: Connection) {
    self.connection = connection
    connection.add(self)
  }

  final var atoms: Atoms { connection.atoms }

  func handle(_ event: XEvent) {}
  /// Called when the queue of events is empty, to act once on what several of them said.
  func eventsDidSettle() {}
}
