import XAlertBus
import XAlertCore
import XAlertSupport

/// Finds the desktop's accessibility bus, joins its registry, and learns who listens there.
///
/// It starts no service and waits for none. Whatever is missing or goes away is picked up by the
/// signal that tells of its coming.
@MainActor
final class AccessibilityBus {
  static let prefix: String = "/org/a11y/atspi/accessible/"
  private static let launcher: BusEndpoint = BusEndpoint(
    name: "org.a11y.Bus", path: "/org/a11y/bus", interface: "org.a11y.Bus")
  private static let registryName: String = "org.a11y.atspi.Registry"
  /// A reader that starts asks for dozens of events, one at a time.
  private static let settleTime: Duration = .milliseconds(100)

  private(set) var connection: BusConnection?
  /// The registry's name, once it lists this program.
  private var registryOwner: String?
  /// Whether calls may be the registry's own, which show no interest in the alerts.
  private(set) var isJoining: Bool = false
  /// What the registry has numbered this program.
  var applicationNumber: Int = 0
  private(set) var listeners: Listeners = Listeners() {
    didSet { if listeners != oldValue { onListenersChange(oldValue) } }
  }
  /// Gives the interfaces of the object whose path ends in this name.
  var findObject: @MainActor (String) -> [BusInterface]? = { _ in nil }
  var onListenersChange: @MainActor (_ old: Listeners) -> Void = { _ in }
  private let session: SessionBus
  private let displayAddress: @MainActor () -> String?
  private weak var watchedSession: BusConnection?
  /// The addresses that are being tried. A frozen bus stays here.
  private var opening: Set<String> = []
  private var timer: AlertTimer?

  init(session: SessionBus, displayAddress: @escaping @MainActor () -> String?) {
    (self.session, self.displayAddress) = (session, displayAddress)
  }

  /// The application's parent.
  var desktop: BusArgument {
    registryOwner.map { .structure([.text($0), .path(AccessibilityBus.prefix + "root")]) }
      ?? reference(to: nil)
  }

  /// Does nothing while there is a connection.
  func connect() {
    guard connection == nil, case let environment = Environment.current,
      environment["NO_AT_BRIDGE"] != "1"
    else { return }
    if let address = environment["AT_SPI_BUS_ADDRESS"] { return open(address) }
    session.connect { [weak self] in self?.askForAddress(on: $0) }
  }

  /// Shows a key to the readers, and tells whether one of them took it.
  func forward(_ key: RawKey, completion: @escaping @MainActor (Bool) -> Void) {
    guard let connection else { return completion(false) }
    let isText = key.text.first.map { !$0.isWhitespace } ?? false
    // The registry refuses the signature that it publishes.
    let event = BusArgument.structure([
      .uint32(key.isPress ? 0 : 1), .int32(Int32(truncatingIfNeeded: key.keysym)),
      .int16(Int16(truncatingIfNeeded: key.keycode)), .int16(Int16(key.state & 0xFF)),
      .int32(Int32(truncatingIfNeeded: key.time)), .text(isText ? key.text : key.name),
      .bool(isText),
    ])
    let controller = AccessibilityBus.registry(
      "DeviceEventController", at: "/org/a11y/atspi/registry/deviceeventcontroller")
    connection.ask("NotifyListenersSync", [event], at: controller) {
      completion($0?.first?.integer == 1)
    }
  }

  func send(_ event: AccessibleEvent) {
    guard let connection else { return }
    let signal = event.kind.signal(naming: reference)
    let source = BusEndpoint(
      path: AccessibilityBus.prefix + event.source.name,
      interface: "org.a11y.atspi.Event." + signal.family)
    let numbers: [BusArgument] = [.int(signal.first), .int(signal.second)]
    let arguments = [.text(signal.detail)] + numbers + [.variant(signal.value), .options([:])]
    connection.broadcast(signal.member, arguments, from: source)
  }

  /// How one of our objects, or none, is named on the bus.
  func reference(to id: Accessible.ID?) -> BusArgument {
    let path = id.map { AccessibilityBus.prefix + $0.name } ?? "/org/a11y/atspi/null"
    return .structure([.text(connection?.uniqueName ?? ""), .path(path)])
  }

  private static func registry(_ interface: String, at path: String = "/org/a11y/atspi/registry")
    -> BusEndpoint
  {
    BusEndpoint(name: registryName, path: path, interface: "org.a11y.atspi." + interface)
  }

  private func askForAddress(on bus: BusConnection?) {
    guard let bus else { return open(displayAddress()) }
    if bus !== watchedSession {
      watchedSession = bus
      bus.watchOwner(of: AccessibilityBus.launcher.name) { [weak self] _ in self?.connect() }
    }
    bus.ask("GetAddress", at: AccessibilityBus.launcher) { [weak self] reply in
      if let self { open(reply?.first?.text ?? displayAddress()) }
    }
  }

  /// Any program can set the display's address, and GDBus would start a bus for `autolaunch:`.
  private func open(_ address: String?) {
    guard let address, address.hasPrefix("unix:"), !address.contains(";"), connection == nil,
      opening.insert(address).inserted
    else { return }
    BusConnection.open(address: address) { [weak self] opened in
      self?.opening.remove(address)
      if let opened, self?.connection == nil { self?.adopt(opened) }
    }
  }

  private func adopt(_ bus: BusConnection) {
    connection = bus
    bus.onLoss = { [weak self] in
      guard let self else { return }
      (connection, registryOwner) = (nil, nil)
      listeners = Listeners()
    }
    bus.export(under: AccessibilityBus.prefix) { [weak self] in self?.findObject($0) }
    let items = BusInterface.Member("GetItems", gives: "nodes:a((so)(so)(so)iiassusau)") {
      [weak bus] in bus?.reply(to: $0, with: [.array([], of: "((so)(so)(so)iiassusau)")])
    }
    bus.export([BusInterface("org.a11y.atspi.Cache", [items])], at: "/org/a11y/atspi/cache")
    bus.watchOwner(of: AccessibilityBus.registryName) { [weak self] _ in self?.join() }
    for member in ["EventListenerRegistered", "EventListenerDeregistered"] {
      bus.listen(for: member, from: AccessibilityBus.registry("Registry")) { [weak self] _ in
        guard let self, timer == nil else { return }
        timer = DispatchClock.main.schedule(after: AccessibilityBus.settleTime) { [weak self] in
          self?.timer = nil
          self?.askForListeners()
        }
      }
    }
    join()
  }

  private func join() {
    isJoining = true
    let socket = AccessibilityBus.registry("Socket", at: AccessibilityBus.prefix + "root")
    connection?.ask("Embed", [reference(to: .application)], at: socket) { [weak self] reply in
      self?.registryOwner = reply?.first?.list?.first?.text
    }
    askForListeners()
  }

  private func askForListeners() {
    connection?.ask("GetRegisteredEvents", at: AccessibilityBus.registry("Registry")) {
      [weak self] reply in
      self?.isJoining = false
      let pairs = (reply?.first?.list ?? []).compactMap { $0.list?.compactMap(\.text) }
      self?.listeners = Listeners(pairs.filter { $0.count == 2 }.map { ($0[0], $0[1]) })
    }
  }

}
