import XAlertBus
import XAlertKit
import XAlertSupport

/// What a bar shows of the server.
struct Status: Equatable {
  static let signature: String = "state:s open:u shown:u waiting:u history:u"

  let pauseLevel: UInt32
  let open: Int
  let shown: Int
  let waiting: Int
  /// How many in the history are closed.
  let closed: Int
  /// Changes with the history, which the center follows.
  private var revision: Int = 0

  @MainActor
  init(of server: Server) {
    let dispatcher = server.dispatcher
    (pauseLevel, open, shown) = (server.pauseLevel, dispatcher.openCount, dispatcher.shownCount)
    (waiting, closed) = (dispatcher.waitingCount, dispatcher.history.closedCount)
    revision = dispatcher.history.revision
  }

  /// Reads `arguments`.
  init(_ values: [BusValue]) {
    func count(_ place: Int) -> Int { values.dropFirst(place).first?.integer ?? 0 }
    pauseLevel = values.first?.text == "paused" ? 100 : 0
    (open, shown, waiting, closed) = (count(1), count(2), count(3), count(4))
  }

  var arguments: [BusArgument] {
    [.text(state)] + [open, shown, waiting, closed].map { .uint32(UInt32($0)) }
  }

  func line(asJSON: Bool) -> String {
    let json = JSON([
      "state": .string(state), "open": .integer(open), "shown": .integer(shown),
      "waiting": .integer(waiting), "history": .integer(closed),
    ])
    return (asJSON ? json.text : "\(state)\t\(open)") + "\n"
  }

  private var state: String { pauseLevel > 0 ? "paused" : "on" }
}

/// Announces each pause at once, and other changes often enough for a bar, even in a flood.
@MainActor
final class StatusHerald {
  private static let interval: Duration = .milliseconds(50)

  private unowned let server: Server
  private let announce: @MainActor (_ old: Status, _ new: Status) -> Void
  private var last: (status: Status, time: Duration)
  private var timer: AlertTimer?

  init(of server: Server, announce: @escaping @MainActor (Status, Status) -> Void) {
    (self.server, self.announce, last) = (server, announce, (Status(of: server), .zero))
  }

  func follow() {
    let (clock, due) = (server.dispatcher.presenter.clock, last.time + StatusHerald.interval)
    guard clock.now >= due || server.pauseLevel != last.status.pauseLevel else {
      timer =
        timer
        ?? clock.schedule(at: due) { [self] in
          timer = nil
          follow()
        }
      return
    }
    let (old, status) = (last.status, Status(of: server))
    guard status != old else { return }
    last = (status, clock.now)
    announce(old, status)
  }
}
