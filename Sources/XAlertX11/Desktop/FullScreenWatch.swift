import CXAlertX11

/// Follows whether the active window is full-screen.
final class FullScreenWatch: EventListener {
  private let onChange: @MainActor (Bool) -> Void
  /// The active window, and whether only this watch has asked for its changes.
  private var active: (window: Window, isSelected: Bool) = (0, false)
  private var isFullScreen: Bool = false
  private var isStopped: Bool = false

  init(on connection: Connection, onChange: @escaping @MainActor (Bool) -> Void) {
    self.onChange = onChange
    super.init(on: connection)
    connection.watchRoot(true)
    reread()
    connection.flush()
  }

  func stop() {
    guard !isStopped else { return }
    isStopped = true
    follow(0)
    connection.watchRoot(false)
    connection.flush()
  }

  override func handle(_ event: XEvent) {
    switch event.type {
    case PropertyNotify
    where [atoms[.activeWindow], atoms[.windowState]].contains(event.xproperty.atom):
      isStale = true
    case FocusIn, FocusOut, UnmapNotify: isStale = true
    default: break
    }
  }

  override func reread() {
    guard !isStopped else { return }
    let named = connection.askProperties([(root, atoms[.activeWindow])])
    // With no window manager to name one, it is the window with the focus.
    let focus = connection.inputFocus
    let window = named()[0]?.numbers.first.map { Window($0) } ?? focus
    let isWindow = window > Window(PointerRoot) && window != root
    let facts = isWindow ? connection.facts(about: window) : nil
    follow(facts?.id ?? 0, selected: facts?.ownEventMask ?? 0)
    let states =
      facts?.isViewable == true ? connection.property(atoms[.windowState], of: window) : nil
    let isFullScreen = states?.numbers.contains(Int(atoms[.fullScreen])) ?? false
    guard isFullScreen != self.isFullScreen else { return }
    self.isFullScreen = isFullScreen
    onChange(isFullScreen)
  }

  /// A window of our own has `selected` its events already, and keeps them.
  private func follow(_ window: Window, selected: Int = 0) {
    guard window != active.window else { return }
    if active.isSelected { connection.select(0, on: active.window) }
    active = (window, window != 0 && selected == 0)
    if active.isSelected { connection.select(PropertyChangeMask | FocusChangeMask, on: window) }
  }
}
