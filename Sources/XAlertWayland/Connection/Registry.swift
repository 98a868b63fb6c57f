/// What the compositor offers.
@MainActor
final class Registry {
  private static let essentials: [String] = [
    "wl_compositor", "wl_subcompositor", "wl_shm", "wp_viewporter", "xdg_wm_base",
  ]
  /// The versions whose events we know. For the rest it is 1.
  private static let versions: [String: Int] = [
    "wl_compositor": 4, "wl_output": 4, "wl_seat": 5, "wl_data_device_manager": 3,
    "xdg_wm_base": 2, "zxdg_output_manager_v1": 2, "zwlr_layer_shell_v1": 2,
    "zwlr_foreign_toplevel_manager_v1": 2,
  ]

  let connection: Connection
  /// Called when something has come or gone, during a round trip too.
  var onChange: (@MainActor () -> Void)?
  private let proxy: Proxy<WlRegistry>
  private var globals: [(id: Int, interface: String, version: Int)] = []
  private var bound: [String: AnyProxy] = [:]

  init(on connection: Connection) {
    self.connection = connection
    proxy = connection.root.getRegistry()
    proxy.follow { [weak self] in self?.note($0) }
    connection.roundTrip()
  }

  /// Why alerts cannot be shown here, if they cannot.
  func flaw(needsLayerShell: Bool) -> String? {
    guard connection.isAlive else { return Connection.loss.description }
    if let name = Registry.essentials.first(where: { !has($0) }) {
      return "the Wayland compositor lacks \(name); use XWayland"
    }
    return needsLayerShell && !has(ZwlrLayerShellV1.name)
      ? "the Wayland compositor has no layer shell; use XWayland" : nil
  }

  func has(_ interface: String) -> Bool { globals.contains { $0.interface == interface } }

  func ids(of interface: String) -> [Int] { globals.filter { $0.interface == interface }.map(\.id) }

  /// The one object of this interface. If the compositor has none, it does nothing.
  subscript<Kind>(_: Kind.Type) -> Proxy<Kind> {
    if let proxy = bound[Kind.name] as? Proxy<Kind> { return proxy }
    let proxy: Proxy<Kind> = bind(ids(of: Kind.name).first)
    if let shell = proxy as? Proxy<XdgWmBase> {
      shell.follow { [weak shell] in shell?.pong($0[0]) }
    }
    bound[Kind.name] = proxy
    return proxy
  }

  func bind<Kind>(_ id: Int?) -> Proxy<Kind> {
    guard let global = globals.first(where: { $0.id == id }) else {
      return Proxy(nil, interface: nil, version: 0, on: connection)
    }
    let version = min(global.version, Registry.versions[global.interface] ?? 1)
    return proxy.make(
      request: "bind", [.number(global.id), .text(Kind.name), .number(version)], version: version)
  }

  private func note(_ event: Message) {
    if event.name == "global" {
      globals.append((event[0], event.text(1), event[2]))
    } else {
      globals.removeAll { $0.id == event[0] }
    }
    onChange?()
  }
}
