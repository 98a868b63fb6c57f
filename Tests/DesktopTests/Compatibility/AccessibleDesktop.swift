import Glibc
import XAlertTestSupport

/// A desktop with a home and a session bus of its own, on which nothing starts by itself.
@MainActor
final class AccessibleDesktop {
  private static let orcaSettings = """
    import orca.debug, orca.settings
    orca.debug.debugFile.reconfigure(line_buffering=True)
    orca.settings.speechServerFactory = None
    orca.settings.speechFactoryModules = []
    """

  /// `alert()` waits for the alert's object, and `find` looks below it by name.
  private static let clientPrelude = """
    import pyatspi, time
    def alert():
        while True:
            for app in pyatspi.Registry.getDesktop(0):
                if app and app.childCount: return app[0]
            time.sleep(0.02)
    def find(name): return next(child for child in alert() if child.name == name)
    def press(child): return child.queryAction().doAction(0)

    """

  let desktop: XvfbDesktop
  let home: Scratch
  private(set) var launcher: RunningProgram?
  private(set) var registry: RunningProgram?
  private(set) var orca: RunningProgram?
  /// How many of Orca's utterances the test has gone past.
  private var heardCount = 0

  init() throws {
    (desktop, home) = (try XvfbDesktop.make(), try Scratch())
    let address = "unix:path=" + home["session"]
    let configuration = try home.write(
      "bus.conf",
      """
      <busconfig><type>session</type><listen>\(address)</listen><policy context="default">
      <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>
      """)
    desktop.environment.merge([
      "HOME": home.path, "XDG_RUNTIME_DIR": home.path, "XDG_DATA_HOME": home.path,
      "XDG_CACHE_HOME": home.path, "GSETTINGS_BACKEND": "memory",
      "DBUS_SESSION_BUS_ADDRESS": address,
    ]) { $1 }
    for name in ["NO_AT_BRIDGE", "AT_SPI_BUS_ADDRESS"] { desktop.environment[name] = nil }
    let bus = try desktop.start([
      "dbus-daemon", "--config-file", configuration, "--nofork", "--print-address",
    ])
    try waitUntil("the bus started: \(bus.errors)") { !bus.output.isEmpty }
  }

  /// Orca does not start while its user has another, even one that has yet to be reaped.
  isolated deinit {
    orca?.signal(SIGKILL)
    _ = try? orca?.wait()
  }

  /// Starts the accessibility bus and its registry.
  func startServices() throws {
    launcher = try desktop.start(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"])
    try desktop.run(["gdbus", "wait", "--session", "org.a11y.Bus"])
    let registry = try desktop.start(["stdbuf", "-oL", "/usr/libexec/at-spi2-registryd"])
    try waitUntil("the registry started: \(registry.errors)") {
      registry.output.contains("running")
    }
    self.registry = registry
  }

  func startOrca() throws {
    try home.write("orca-customizations.py", AccessibleDesktop.orcaSettings)
    let orca = try desktop.start([
      "orca", "--user-prefs", home.path, "--disable", "braille", "--debug-file", home["orca.log"],
    ])
    self.orca = orca
    try waitUntil("Orca started: \(orca.output) \(orca.errors)") {
      orcaLog.contains("Starting registry")
    }
  }

  var orcaLog: String { String(decoding: (try? home.read("orca.log")) ?? [], as: UTF8.self) }

  /// All that Orca has said.
  var speech: [String] {
    let marker = " - SPEECH OUTPUT: '".utf8
    return ((try? home.read("orca.log")) ?? []).split(separator: 10).compactMap { line in
      let rest = line.drop { $0 != UInt8(ascii: " ") }
      guard rest.starts(with: marker) else { return nil }
      return String(decoding: rest.dropFirst(marker.count).prefix { $0 != 0x27 }, as: UTF8.self)
    }
  }

  /// Waits until Orca has gone on to say each of these, in order.
  func hear(_ phrases: String...) throws {
    for phrase in phrases {
      try waitUntil("Orca said '\(phrase)', not \(speech.dropFirst(heardCount))") {
        let found = speech.dropFirst(heardCount).firstIndex { $0.contains(phrase) }
        heardCount = found.map { $0 + 1 } ?? heardCount
        return found != nil
      }
    }
  }

  /// Starts a pyatspi program.
  func startClient(_ script: String) throws -> RunningProgram {
    try desktop.start(["/usr/bin/python3", "-uc", AccessibleDesktop.clientPrelude + script])
  }

  /// Runs a pyatspi program, and returns the lines that it prints.
  func ask(_ script: String) throws -> [String] {
    let result = try startClient(script).wait()
    guard result.status == 0 else { throw TestFailure("the client failed: \(result.errors)") }
    return result.output.split(separator: "\n").map(String.init)
  }

  /// Starts a small reader that prints the focus, the text events and the keys, and keeps F1.
  func startListener() throws -> RunningProgram {
    let listener = try startClient(
      """
      def event(e): print(e.type, e.source.name, e.any_data)
      def key(e):
          if e.type == pyatspi.KEY_PRESSED_EVENT: print("key", e.event_string)
          return e.event_string == "F1"
      pyatspi.Registry.registerKeystrokeListener(
          key, mask=0, kind=(pyatspi.KEY_PRESSED_EVENT, pyatspi.KEY_RELEASED_EVENT))
      pyatspi.Registry.registerEventListener(
          event, "object:state-changed:focused", "object:text-changed")
      pyatspi.Registry.start()
      """)
    try waitUntil("the listener heard of the focus: \(listener.errors)") {
      listener.output.contains("focused")
    }
    // An alert that has been asked sends events before it learns who listens.
    try waitUntil("the listener was shown the keys") {
      try desktop.key("F1")
      return listener.output.contains("key F1")
    }
    return listener
  }
}
