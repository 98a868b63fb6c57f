import XAlertBus
import XAlertSupport

/// Follows those of logind's sessions that may have a desktop.
@MainActor
final class Logind {
  private(set) var sessions: [LoginSession] = [] { didSet { onChange() } }
  var onChange: @MainActor () -> Void = {}
  /// logind has asked for a lock, or taken that back. With no `path`, it concerns every session.
  var onLockRequest: @MainActor (_ isLocking: Bool, _ path: String?) -> Void = { _, _ in }
  private let system: SessionBus?
  private let ownName: String?
  private weak var bus: BusConnection?
  /// Anyone can send a signal to us alone, so only those from this name count.
  private var sender: String?

  init(_ environment: Environment) {
    system = LoginSession.busAddress(in: environment).map { SessionBus(address: $0) }
    ownName = environment["XDG_SESSION_ID"]
    system?.onLoss { [weak self] in self?.sessions = [] }
  }

  /// Connects if need be, and reads the sessions.
  func ask(in round: Round) {
    guard let system else { return }
    let end = round.add()
    system.connect { [weak self] bus in
      guard let self, let bus else { return end() }
      if bus !== self.bus { listen(on: bus) }
      read(then: end)
    }
  }

  private func read(then done: @escaping @MainActor () -> Void = {}) {
    guard let bus else { return done() }
    bus.call("GetNameOwner", [.text(LoginSession.manager.name)], at: .driver) { [weak self] in
      self?.sender = $0?.first?.text
    }
    // A server may have hundreds of ssh logins, which have no seat.
    LoginSession.list(on: bus, where: { [ownName] in $0.seat != nil || $0.name == ownName }) {
      [weak self] in
      self?.sessions = $0 ?? []
      done()
    }
  }

  private func listen(on bus: BusConnection) {
    self.bus = bus
    let manager = LoginSession.manager
    let anyObject = BusEndpoint(name: manager.name, interface: BusEndpoint.properties)
    bus.listen(for: "PropertiesChanged", from: anyObject, about: LoginSession.interface) {
      [weak self] signal in
      if self?.sessions.contains(where: { $0.path == signal.path }) == true { self?.read() }
    }
    bus.listen(for: "PrepareForSleep", from: manager) { [weak self] in
      guard let self, $0.sender == sender else { return }
      onLockRequest($0.arguments.first?.number == 1, nil)
    }
    let anySession = BusEndpoint(name: manager.name, interface: LoginSession.interface)
    for member in ["Lock", "Unlock"] {
      bus.listen(for: member, from: anySession) { [weak self] in
        guard let self, $0.sender == sender else { return }
        onLockRequest(member == "Lock", $0.path)
      }
    }
  }
}
