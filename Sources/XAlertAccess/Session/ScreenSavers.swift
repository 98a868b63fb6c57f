import XAlertBus
import XAlertCore
import XAlertSupport

/// Follows the screen saver services and the shell on the session bus.
@MainActor
final class ScreenSavers {
  /// A service that is running.
  struct Service {
    let identity: DisplayOwner.Service
    var state: SessionState = .open
  }

  private static let shell: BusEndpoint = BusEndpoint(
    name: "org.gnome.Shell", path: "/org/gnome/Shell", interface: BusEndpoint.properties)
  /// These only tell whose bus this is, which their screen savers keep to themselves.
  private static let otherShells: [BusEndpoint] = ["org.Cinnamon", "org.kde.KWin"].map {
    BusEndpoint(name: $0, path: "/", interface: "org.freedesktop.DBus.Peer")
  }
  /// GNOME's shell has a name of its own for the lock, beside that of a helper which may not run.
  private static let savers: [BusEndpoint] =
    ["freedesktop", "gnome", "xfce", "mate", "cinnamon"].map {
      let name = "org.\($0).ScreenSaver"
      return BusEndpoint(name: name, path: "/org/\($0)/ScreenSaver", interface: name)
    } + [
      BusEndpoint(
        name: "org.gnome.Shell.ScreenShield", path: "/org/gnome/ScreenSaver",
        interface: "org.gnome.ScreenSaver")
    ]

  private(set) var services: [String: Service] = [:] { didSet { onChange() } }
  var onChange: @MainActor () -> Void = {}
  private let session: SessionBus
  private weak var bus: BusConnection?
  /// The names whose owner has been looked up, and has not changed since.
  private var known: Set<String> = []

  init(on session: SessionBus) {
    self.session = session
    session.onLoss { [weak self] in self?.services = [:] }
  }

  /// Whether a compositor is among the services.
  var hasShell: Bool {
    ([ScreenSavers.shell] + ScreenSavers.otherShells).contains { services[$0.name] != nil }
  }

  /// Connects if need be, and asks every service that is running.
  func ask(in round: Round) {
    let end = round.add()
    session.connect { [weak self] bus in
      defer { end() }
      guard let self, let bus else { return }
      guard bus === self.bus else { return start(on: bus, in: round) }
      // By the time of any reply from the bus, we have heard of every service that has started.
      bus.ask("GetId", at: .driver, in: round) { [self] _ in askAll(in: round) }
    }
  }

  private func askAll(in round: Round? = nil) {
    for saver in ScreenSavers.savers {
      ask(saver, "GetActive", [], meaning: .locked, in: round)
    }
    let overview: [BusArgument] = [.text(ScreenSavers.shell.name), .text("OverviewActive")]
    ask(ScreenSavers.shell, "Get", overview, meaning: .behindShell, in: round)
    for shell in ScreenSavers.otherShells { ask(shell, "Ping", [], meaning: .open, in: round) }
  }

  /// A signal is only a reason to ask, since it does not say which service sent it.
  private func start(on bus: BusConnection, in round: Round) {
    (self.bus, known) = (bus, [])
    let shell = ScreenSavers.shell
    bus.listen(for: "ActiveChanged", from: BusEndpoint()) { [weak self] _ in self?.askAll() }
    bus.listen(for: "PropertiesChanged", from: shell, about: shell.name) { [weak self] _ in
      self?.askAll()
    }
    for name in (ScreenSavers.savers + [shell] + ScreenSavers.otherShells).map(\.name) {
      bus.watchOwner(of: name) { [weak self] _ in
        self?.known.remove(name)
        self?.askAll()
      }
    }
    askAll(in: round)
  }

  private func ask(
    _ target: BusEndpoint, _ member: String, _ arguments: [BusArgument], meaning: SessionState,
    in round: Round?
  ) {
    let name = target.name
    guard known.contains(name) else {
      bus?.ask("GetConnectionUnixProcessID", [.text(name)], at: .driver, in: round) { [self] in
        note(process: $0?.first?.integer, behind: name)
        ask(target, member, arguments, meaning: meaning, in: round)
      }
      return
    }
    guard services[name] != nil else { return }
    bus?.ask(member, arguments, at: target, in: round) { [self] in
      services[name]?.state = $0?.first?.number == 1 ? meaning : .open
    }
  }

  private func note(process id: Int?, behind name: String) {
    known.insert(name)
    guard id != services[name]?.identity.process else { return }
    services[name] = id.map {
      let process = RunningProcess(id: $0)
      return Service(identity: ($0, process.parent, process.environment?["DISPLAY"]))
    }
  }
}
