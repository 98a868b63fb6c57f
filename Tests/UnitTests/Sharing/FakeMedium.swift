import XAlertCore
import XAlertSharing
import XAlertTestSupport

/// A desktop whose processes share tickets in memory. It is all that a new display has to bring.
@MainActor
final class FakeMedium {
  struct Stored {
    let owner: Int
    let serial: Int
    var text: String
    var isSkipped = false
  }

  let clock = ManualClock()
  fileprivate(set) var tickets: [UInt: Stored] = [:]
  fileprivate var transports: [Int: FakeTransport] = [:]
  fileprivate var lastKey: UInt = 0

  func connect() -> FakeTransport {
    lastKey += 1
    let transport = FakeTransport(address: Int(lastKey), on: self)
    transports[transport.address] = transport
    return transport
  }

  func settle() { clock.advance(by: .milliseconds(50)) }

  fileprivate func set(_ key: UInt, to ticket: Stored?) {
    tickets[key] = ticket
    for transport in transports.values { transport.note(key) }
  }
}

@MainActor
final class FakeTransport: SharingTransport {
  let address: Int
  var onChange: (@MainActor ([StoredTicket]) -> Void)?
  var onRequest: (@MainActor (String) -> String?)?
  var isStopped = false { didSet { deliverSoon() } }
  private(set) var isFollowing = false
  private unowned let medium: FakeMedium
  private var dirty: Set<UInt> = []

  fileprivate init(address: Int, on medium: FakeMedium) {
    (self.address, self.medium) = (address, medium)
  }

  func kill() {
    medium.transports[address] = nil
    for (key, ticket) in medium.tickets where ticket.owner == address { medium.set(key, to: nil) }
  }

  func store(_ text: String?, as serial: Int) {
    guard medium.transports[address] != nil else { return }
    medium.lastKey += 1
    let old = medium.tickets.first { ($0.value.owner, $0.value.serial) == (address, serial) }
    medium.set(
      old?.key ?? medium.lastKey,
      to: text.map { FakeMedium.Stored(owner: address, serial: serial, text: $0) })
  }

  func scan() -> [StoredTicket] {
    isFollowing = true
    return read(dirty.union(medium.tickets.keys))
  }

  func stopFollowing() { isFollowing = false }

  func markSkipped(_ key: UInt) {
    var ticket = medium.tickets[key]
    ticket?.isSkipped = true
    medium.set(key, to: ticket)
  }

  func ask(_ address: Int, _ request: String, reply: @escaping @MainActor (String) -> Void)
    -> AlertTimer
  {
    medium.clock.schedule(after: .zero) { [medium] in
      guard let other = medium.transports[address], !other.isStopped else { return }
      other.onRequest?(request).map(reply)
    }
  }

  func present(among addresses: [Int]) -> [Int] {
    addresses.filter { medium.transports[$0] != nil }
  }
  func flush() {}

  func checkAlive() throws(AlertError) {
    if medium.transports[address] == nil { throw AlertError(.displayLost, "killed") }
  }

  fileprivate func note(_ key: UInt) {
    dirty.insert(key)
    deliverSoon()
  }

  private func deliverSoon() {
    medium.clock.schedule(after: .zero) { [self] in
      guard !isStopped, !dirty.isEmpty else { return }
      for (key, var ticket) in medium.tickets where ticket.owner == address && ticket.isSkipped {
        ticket.isSkipped = false
        medium.set(key, to: ticket)
      }
      let changes = isFollowing ? read(dirty) : []
      dirty = []
      onChange?(changes)
    }
  }

  private func read(_ keys: Set<UInt>) -> [StoredTicket] {
    let first = medium.tickets.filter { $0.value.owner == address }.keys.min() ?? .max
    return keys.filter { medium.tickets[$0]?.owner != address }.map { key in
      let ticket = medium.tickets[key]
      return StoredTicket(
        key: key, text: ticket?.text, isSkipped: ticket?.isSkipped ?? false, isEarlier: key < first)
    }
  }
}

/// A process with a presenter on a ``FakeMedium``.
@MainActor
final class FakeProcess: AlertDisplay {
  let transport: FakeTransport
  let board: TicketBoard
  let outcomes = Outcomes<String>()
  let defaultMode = AlertSettings.Mode.overlay
  private(set) lazy var presenter = AlertPresenter(
    display: self, clock: clock, settings: AlertSettings(isAnimated: false, inputGuard: .zero))
  private let clock: ManualClock
  private let screen: FakeDisplay
  private let queue: TurnTaker

  init(on medium: FakeMedium, limit: Int? = nil) {
    Project.prepare
    (transport, clock) = (medium.connect(), medium.clock)
    board = TicketBoard(on: transport)
    queue = TurnTaker(board: board, clock: clock)
    queue.processLimit = limit
    screen = FakeDisplay(clock: clock)
  }

  var titles: [String] { screen.showing.map(\.title) }

  @discardableResult
  func show(
    _ name: String, level: AlertLevel = .alert, mode: AlertSettings.Mode? = nil, id: String? = nil
  ) -> Self {
    let options = AlertOptions(level: level, id: id ?? name, settings: AlertSettings(mode: mode))
    presenter.enqueue(Probe(name), options: options, completion: outcomes.record)
    return self
  }

  func join(as member: any SharedQueueMember) -> (any SharedQueue)? {
    queue.member = member
    return queue
  }

  func makeWindow(for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void)
    throws(AlertError) -> any AlertWindow
  {
    try queue.admit(request)
    return try screen.makeWindow(for: request, onEvent: onEvent)
  }
}
