import XAlertBus
import XAlertTestSupport

/// A desktop with a session bus of its own, which can start no service, and `xalert-notifyd` on it.
@MainActor
struct PrivateBus {
  static let name = "org.freedesktop.Notifications"
  static let service = BusEndpoint(
    name: name, path: "/org/freedesktop/Notifications", interface: name)

  let desktop: XvfbDesktop
  let scratch: Scratch
  let address: String
  let bus: RunningProgram
  let daemon: RunningProgram
  private let monitor: RunningProgram

  init(config: String = "{}", variables: [String: String] = [:]) throws {
    let (desktop, scratch) = (try XvfbDesktop.make(), try Scratch())
    address = "unix:path=" + scratch["bus"]
    let configuration = try scratch.write(
      "bus.conf",
      """
      <busconfig><type>session</type><listen>\(address)</listen><policy context="default">
      <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
      </policy><limit name="max_replies_per_connection">50000</limit></busconfig>
      """)
    let bus = try desktop.start([
      "dbus-daemon", "--config-file", configuration, "--nofork", "--print-address",
    ])
    try waitUntil("the bus started: \(bus.errors)") { !bus.output.isEmpty }
    desktop.environment["DBUS_SESSION_BUS_ADDRESS"] = address
    desktop.environment["XDG_CONFIG_HOME"] = scratch.path
    desktop.environment["XDG_STATE_HOME"] = scratch.path
    try scratch.write("xalert/config.json", config)
    let daemon = try desktop.start(
      ["env", "--default-signal", Project.program("xalert-notifyd")],
      variables: variables.merging(["SCRATCH": scratch.path]) { $1 })
    let monitor = try desktop.start(["gdbus", "monitor", "--session", "--dest", PrivateBus.name])
    try waitUntil("the daemon started: \(daemon.errors)") { monitor.output.contains("is owned by") }
    (self.desktop, self.scratch, self.bus) = (desktop, scratch, bus)
    (self.daemon, self.monitor) = (daemon, monitor)
  }

  /// The signals so far, such as `NotificationClosed (uint32 1, uint32 2)`.
  var signals: [String] {
    let prefix = "/org/freedesktop/Notifications: \(PrivateBus.name).".utf8
    return monitor.output.utf8.split(separator: 10).filter { $0.starts(with: prefix) }.map {
      String(decoding: $0.dropFirst(prefix.count), as: UTF8.self)
    }
  }

  /// Everything that the server has sent, on any interface.
  var traffic: String { monitor.output }

  /// Waits until the signals so far start with these words.
  func waitForSignals(_ expected: String...) throws {
    try waitUntil("the signals were \(expected), not \(signals)") {
      signals.elementsEqual(expected) { $0.hasPrefix($1) }
    }
  }

  /// Waits until just these are ready, from the top of the screen down.
  func waitForTitles(_ titles: String...) throws {
    var seen: [String] = []
    try waitUntil("\(titles) showed, not \(seen)") {
      seen = try desktop.alerts().filter { $0.state == .ready }.sorted { $0.frame.y < $1.frame.y }
        .map(\.title)
      return seen == titles
    }
  }

  func configure(_ json: String) throws { try scratch.write("xalert/config.json", json) }

  @discardableResult
  func call(_ method: String, _ arguments: String...) throws -> RunningProgram.Result {
    try desktop.run(
      [
        "gdbus", "call", "--session", "--dest", PrivateBus.name, "--object-path",
        PrivateBus.service.path, "--method", "\(PrivateBus.name).\(method)", "--",
      ] + arguments)
  }

  @discardableResult
  func control(_ arguments: String...) throws -> RunningProgram.Result {
    try desktop.run([Project.program("xalert-notifyd")] + arguments)
  }

  @discardableResult
  func send(_ arguments: String...) throws -> RunningProgram {
    try desktop.start(["notify-send"] + arguments)
  }
}
