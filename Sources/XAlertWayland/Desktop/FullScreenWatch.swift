/// Follows whether a full-screen window has the focus, where the compositor lists its windows.
@MainActor
final class FullScreenWatch {
  /// The protocol's states for a window that is active, and one that is full-screen.
  private static let states: Set<UInt32> = [2, 3]

  private let manager: Proxy<ZwlrForeignToplevelManagerV1>
  private let onChange: @MainActor (Bool) -> Void
  private var windows: [ObjectIdentifier: (proxy: AnyProxy, isFullScreen: Bool)] = [:]
  private var isStopped: Bool = false

  /// It knows the answer after the next round trip. `onChange` is called from the event loop.
  init(registry: Registry, onChange: @escaping @MainActor (Bool) -> Void) {
    manager = registry.bind(registry.ids(of: ZwlrForeignToplevelManagerV1.name).first)
    self.onChange = onChange
    manager.follow { [weak self] event in
      if event.name == "toplevel", let window = event.object(0) { self?.add(window) }
    }
  }

  var isFullScreen: Bool { windows.values.contains(where: \.isFullScreen) }

  /// A window that is announced to an object that has gone would end the connection, so this one
  /// lives until the compositor has heard.
  func stop() {
    guard !isStopped else { return }
    isStopped = true
    manager.stop()
    manager.connection.whenCaughtUp { self.windows = [:] }
  }

  private func add(_ window: AnyProxy) {
    let key = ObjectIdentifier(window)
    windows[key] = (window, false)
    window.follow { [weak self] in self?.note($0, of: key) }
  }

  private func note(_ event: Message, of key: ObjectIdentifier) {
    let before = isFullScreen
    if event.name == "state" {
      windows[key]?.isFullScreen = Self.states.isSubset(of: event.list(0))
    }
    if event.name == "closed" { windows[key] = nil }
    guard isFullScreen != before else { return }
    _ = manager.connection.after(.zero) { [weak self] in
      if let self, !isStopped { onChange(isFullScreen) }
    }
  }
}
