import XAlertBus
import XAlertCore

/// Follows the screen saver services and the shell on the session bus.
@MainActor
final class ScreenSavers {
  /// A service that is running.
  struct Service {
    /// The process that serves it.
    let process: Int
    var state: SessionState = .open
  }

  private static let shell: BusEndpoint = BusEndpoint(
    name: "org.gnome.Shell", path: "/org/gnome/Shell", interface: .properties)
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
  /// The names whose end would be noticed.
  private var followed: Set<String> = []

  init(on session: SessionBus) {
    self.session = session
    session.onLoss { [weak self] in self?.services = [:] }
  }

  /// Whether a compositor is among the services.
  var hasShell: Bool {
    ([ScreenSavers.shell] + ScreenSavers.otherShells).contains { services[$0.name] != nil }
  }

  /// Connects if need be, and asks every service.
  func ask(in round: Round) {
    let end = round.add()
    session.connect { [weak self] bus in
      if let self, let bus { ask(on: bus, in: round) }
      end()
    }
  }

  private func ask(on bus: BusConnection, in round: Round) {
    if bus !== self.bus { listen(on: bus) }
    for saver in ScreenSavers.savers {
      ask(saver, "GetActive", [], meaning: .locked, in: round)
    }
    let overview: [BusArgument] = [.text(ScreenSavers.shell.name), .text("OverviewActive")]
    ask(ScreenSavers.shell, "Get", overview, meaning: .behindShell, in: round)
    for shell in ScreenSavers.otherShells { ask(shell, "Ping", [], meaning: .open, in: round) }
  }

  /// A signal is only a reason to ask, since it does not say which service sent it.
  private func listen(on bus: BusConnection) {
    (self.bus, followed) = (bus, [])
    bus.listen(for: "ActiveChanged", from: BusEndpoint(name: "", path: "", interface: "")) {
      [weak self] _ in self?.askAgain()
    }
    bus.listen(for: "PropertiesChanged", from: ScreenSavers.shell, about: ScreenSavers.shell.name) {
      [weak self] _ in self?.askAgain()
    }
  }

  private func askAgain() {
    if let bus { ask(on: bus, in: Round {}) }
  }

  private func ask(
    _ target: BusEndpoint, _ member: String, _ arguments: [BusArgument], meaning: SessionState,
    in round: Round
  ) {
    let name = target.name
    bus?.call("GetConnectionUnixProcessID", [.text(name)], at: .driver, in: round) { [self] reply in
      guard let process = reply?.first?.integer else {
        if services[name] != nil { services[name] = nil }
        return
      }
      if followed.insert(name).inserted {
        bus?.listen(for: "NameOwnerChanged", from: .driver, about: name) { [weak self] _ in
          self?.askAgain()
        }
      }
      if services[name]?.process != process { services[name] = Service(process: process) }
      bus?.call(member, arguments, at: target, in: round) { [self] in
        services[name]?.state = $0?.first?.number == 1 ? meaning : .open
      }
    }
  }
}
