import CXAlertX11
import XAlertCore

/// An overlay on GNOME's XWayland, where an override-redirect window never gets the keys.
///
/// It is a managed window, full-screen on all monitors, above the others and on every workspace.
/// Mutter gives no new window the focus from such a one, and it takes back what Alt-Tab moves.
final class ManagedOverlayWindow: OverlayWindow {
  /// For this long the panel is still arriving, and may go to the pointer's monitor.
  private static let placingTime: Duration = .milliseconds(400)

  private var placingEnd: Duration?
  private lazy var focus: ManagedFocus = ManagedFocus(on: connection, insists: true) {
    [weak self] in
    self?.focusDidChange()
  }

  override var isManaged: Bool { true }
  override var hasKeyboard: Bool { focus.hasKeys }
  override var staysOnTop: Bool { false }
  /// The stack of an XWayland also holds the windows of other workspaces, and no native ones.
  override var trustsStack: Bool { !hasKeyboard }

  override func describe(in status: inout WindowStatus) {
    (status.expectsKeyboard, status.needsAudits) = (focus.isExpected, true)
    status.certainty = hasKeyboard ? .sure : .unproven
    status.keyboardGap = focus.gap.last
  }

  override func map(_ window: Window) {
    let states = [atoms[.fullScreen], atoms[.above], atoms[.sticky], atoms[.skipTaskbar]]
    connection.set(atoms[.windowState], of: window, numbers: states, type: .atom)
    // The shell would zoom a normal window or a dialog in and out, backdrop and all.
    connection.set(atoms[.windowType], of: window, numbers: [atoms[.splashType]], type: .atom)
    // Of Motif's five numbers, the first says that the third counts, and that asks for no frame.
    let motif = atoms[.motifHints]
    connection.set(motif, of: window, numbers: [2, 0, 0, 0, 0], type: motif)
    let protocols = [atoms[.deleteWindow], atoms[.takeFocus]]
    connection.set(atoms[.protocols], of: window, numbers: protocols, type: .atom)
    // A time of zero asks not to be focused.
    let time = isTop ? connection.serverClock.now : nil
    connection.set(atoms[.userTime], of: window, numbers: [time ?? 0])
    XMapWindow(display, window)
    connection.askManager(atoms[.fullScreenMonitors], about: window, outerMonitors + [1])
    let isPlaced = settings.monitor != nil || anchor.monitor(on: desktop) != nil
    placingEnd = isPlaced ? nil : connection.clock.now + ManagedOverlayWindow.placingTime
    focus.follow(window)
    followKeyboard()
  }

  override func followKeyboard() { focus.isWanted = isTop && isMapped && life.isOpen }

  override func catchUp(_ done: @escaping @MainActor () -> Void) {
    focus.check { super.catchUp(done) }
  }

  override func handle(_ event: XEvent) {
    guard event.xany.window == window else { return }
    focus.handle(event)
    if event.type == MotionNotify { place(by: event.xmotion) }
    switch event.type {
    case CXAlertX11.KeyPress, KeyRelease: handleKey(event)
    case ClientMessage: answer(event.xclient)
    default: super.handle(event)
    }
  }

  override func takeOffScreen() {
    focus.follow(nil)
    super.takeOffScreen()
  }

  /// It stays, unseen, until the keys are up.
  override func beginClosing() {
    followKeyboard()
    life.manner == .normally ? clear() : super.beginClosing()
  }

  /// The indexes of the monitors at the top, the bottom, the left and the right.
  private var outerMonitors: [Int] {
    let frames = desktop.monitors.map(\.frame)
    let edges: [(PixelRect) -> Int] = [{ -$0.y }, { $0.maxY }, { -$0.x }, { $0.maxX }]
    return edges.map { edge in frames.indices.max { edge(frames[$0]) < edge(frames[$1]) } ?? 0 }
  }

  /// XWayland learns where the pointer is only once this window lies beneath it.
  private func place(by motion: XMotionEvent) {
    guard let end = placingEnd.take(), connection.clock.now < end,
      let home = desktop.monitor(at: Point(x: Double(motion.x_root), y: Double(motion.y_root))),
      home != monitor
    else { return }
    refreshScreen(movingTo: home)
  }

  private func focusDidChange() {
    if hasKeyboard {
      session.keys.reset(modifiers: connection.askModifiers()())
      // Any sooner, the focus would go to the user's window between two alerts.
      session.endHandover()
    }
    life.reportStatus()
  }
}
