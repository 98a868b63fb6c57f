import Glibc
import XAlertCore
import XAlertSupport

/// Asks logind and the desktop's services whether the session that owns a display is locked, and
/// follows their signals. It starts after an alert's first picture.
@MainActor
package final class SessionWatch: SessionSource, AlertAssistant {
  /// How long an answer or a countdown waits for a service that does not reply.
  private static let patience: Duration = .seconds(1)
  /// How long a locker gets to start once logind has asked for it. There may be none.
  private static let lockingTime: Duration = .seconds(3)

  package private(set) var state: SessionState = .unknown
  /// Who says that the windows are hidden.
  package private(set) var witness: String?
  package var onChange: @MainActor () -> Void = {}
  private let bus: SessionBus
  private let clock: any AlertClock = DispatchClock.main
  private let findServer: @MainActor () -> DisplayServer?
  private var server: DisplayServer?
  private var owner: DisplayOwner?
  private var hasHeard: Bool = false { didSet { decide() } }
  private var lockRequest: AlertTimer?
  private var serverVariables: Environment = [:]
  private lazy var environment: Environment = .current
  private lazy var savers: ScreenSavers = ScreenSavers(on: bus)
  private lazy var logind: Logind = Logind(environment)

  package init(bus: SessionBus, server: @escaping @MainActor () -> DisplayServer?) {
    (self.bus, findServer) = (bus, server)
  }

  /// Whether any screen saver or shell speaks for the display.
  package var hasService: Bool { owner?.hasBus == true && !savers.services.isEmpty }

  /// Does nothing while the display stays the same.
  package func start() {
    guard let found = findServer() else { return hasHeard = true }
    guard found != server else { return }
    server = found
    serverVariables =
      (found.isWayland ? found.process : nil).flatMap { RunningProcess(id: $0.id).environment }
      ?? [:]
    savers.onChange = { [weak self] in self?.decide() }
    logind.onChange = savers.onChange
    logind.onLockRequest = { [weak self] in self?.noteLockRequest(isLocking: $0, of: $1) }
    ask(savers: true, logind: true) { [weak self] in self?.hasHeard = true }
  }

  package func catchUp(_ done: @escaping @MainActor () -> Void) {
    ask(savers: owner?.hasBus == true, logind: owner?.login != nil, then: done)
  }

  package func alertDidAppear(_ alert: AssistedAlert) { start() }

  private func ask(
    savers asksSavers: Bool, logind asksLogind: Bool, then done: @escaping @MainActor () -> Void
  ) {
    var pending: (@MainActor () -> Void)? = done
    let finish: @MainActor () -> Void = { pending.take()?() }
    let limit = clock.schedule(after: SessionWatch.patience, finish)
    let round = Round {
      limit.cancel()
      finish()
    }
    if asksSavers { savers.ask(in: round) }
    if asksLogind { logind.ask(in: round) }
    round.close()
  }

  private func noteLockRequest(isLocking: Bool, of path: String?) {
    guard let login = owner?.login, path ?? login.path == login.path else { return }
    lockRequest.take()?.cancel()
    if isLocking {
      lockRequest = clock.schedule(after: SessionWatch.lockingTime) { [weak self] in
        self?.noteLockRequest(isLocking: false, of: nil)
      }
    }
    decide()
  }

  private func decide() {
    owner = server.map {
      DisplayOwner(
        of: $0, serverVariables: serverVariables, services: savers.services.values.map(\.identity),
        hasShell: savers.hasShell, logins: logind.sessions, ownLogin: environment["XDG_SESSION_ID"],
        ownUser: getuid())
    }
    let signs = signs
    let lock = signs.first { $0.state == .locked }
    if lock != nil { lockRequest.take()?.cancel() }
    let sign =
      lock ?? lockRequest.map { _ in ("logind", .locking) }
      ?? signs.first(where: \.state.hidesWindows)
    let old = state
    (witness, state) = (sign?.witness, sign?.state ?? (hasHeard ? .open : .unknown))
    if state != old { onChange() }
  }

  /// What each source that speaks for this display says.
  private var signs: [(witness: String, state: SessionState)] {
    var signs = owner?.hasBus == true ? savers.services.map { ($0, $1.state) } : []
    if let login = owner?.login, login.isLocked || (login.isGraphical && !login.isActive) {
      signs.append(("logind", .locked))
    }
    return signs.sorted { $0.0 < $1.0 }
  }

}
