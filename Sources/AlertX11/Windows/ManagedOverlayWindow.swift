import AlertCore
import CX11

/// An overlay on GNOME's XWayland, where an override-redirect window never gets the keys.
///
/// It is a managed window, full-screen on all monitors, above the others and on every workspace.
/// Mutter gives no new window the focus from such a one, and it takes back what Alt-Tab moves.
final class ManagedOverlayWindow: OverlayWindow {
  /// How long the window manager has to focus it, before it asks again.
  private static let retryTime: Duration = .milliseconds(250)
  private static let focusPatience: Duration = .seconds(1)

  private var isFocused: Bool = false
  private var lackStart: Duration?
  private var hasHadFocus: Bool = false
  private var lastGap: ClosedRange<Duration>?
  private var retry: AlertTimer?

  override var isManaged: Bool { true }
  override var hasKeyboard: Bool { isFocused }
  override var staysOnTop: Bool { false }
  /// The stack of an XWayland also holds the windows of other workspaces, and no native ones.
  override var trustsStack: Bool { !isFocused }

  override var ownStatus: WindowStatus {
    var status = WindowStatus()
    let lack = lackStart.map { connection.clock.now - $0 } ?? .zero
    (status.hasKeyboard, status.keyboardGap) = (isFocused, lastGap)
    status.expectsKeyboard = lack < ManagedOverlayWindow.focusPatience
    status.certainty = isFocused ? .sure : .unproven
    status.inheritsBackdrop = inheritsBackdrop
    return status
  }

  override func map(_ window: Window) {
    let states = [atoms[.fullScreen], atoms[.above], atoms[.sticky], atoms[.skipTaskbar]]
    connection.set(atoms[.windowState], of: window, numbers: states, type: .atom)
    connection.set(atoms[.windowType], of: window, numbers: [atoms[.normalType]], type: .atom)
    // Of Motif's five numbers, the first says that the third counts, and that asks for no frame.
    connection.set(
      atoms[.motifHints], of: window, numbers: [2, 0, 0, 0, 0], type: atoms[.motifHints])
    connection.set(atoms[.protocols], of: window, numbers: [atoms[.deleteWindow]], type: .atom)
    // A time of zero asks not to be focused.
    let time = isTop ? connection.serverClock.now : nil
    connection.set(atoms[.userTime], of: window, numbers: [time ?? 0])
    session.keys.detectRepeats()
    isFocused = false
    XMapWindow(connection.display, window)
    connection.askManager(atoms[.fullScreenMonitors], about: window, outerMonitors + [1])
    followKeyboard()
  }

  override func followKeyboard() {
    guard isTop, isMapped, !isFocused, life.isOpen, let window else { return stopAsking() }
    guard retry == nil else { return }
    lackStart = lackStart ?? connection.clock.now
    // The first number says that the user asked, which no focus policy overrules.
    connection.askManager(
      atoms[.activeWindow], about: window, [2, Int(connection.serverClock.now ?? 0)])
    retry = connection.after(ManagedOverlayWindow.retryTime) { [weak self] in
      self?.retry = nil
      self?.followKeyboard()
    }
  }

  override func handle(_ event: XEvent) {
    guard event.xany.window == window else { return }
    switch event.type {
    case CX11.KeyPress, KeyRelease: return handleKey(event)
    case FocusIn, FocusOut: follow(event.xfocus)
    case ClientMessage where event.xclient.message_type == atoms[.protocols]:
      sendInTurn(.closeRequested)
    default: break
    }
    super.handle(event)
  }

  override func takeOffScreen() {
    stopAsking()
    (isFocused, hasHadFocus) = (false, false)
    super.takeOffScreen()
  }

  /// It stays, unseen, until the keys are up.
  override func beginClosing() {
    stopAsking()
    life.manner == .normally ? clear() : super.beginClosing()
  }

  /// The indexes of the monitors at the top, the bottom, the left and the right.
  private var outerMonitors: [Int] {
    let frames = desktop.monitors.map(\.frame)
    let edges: [(PixelRect) -> Int] = [{ -$0.y }, { $0.maxY }, { -$0.x }, { $0.maxX }]
    return edges.map { edge in frames.indices.max { edge(frames[$0]) < edge(frames[$1]) } ?? 0 }
  }

  private func follow(_ change: XFocusChangeEvent) {
    guard change.detail != NotifyPointer, change.mode != NotifyWhileGrabbed else { return }
    isFocused = change.type == FocusIn
    if isFocused {
      if hasHadFocus, let lackStart { lastGap = lackStart...connection.clock.now }
      hasHadFocus = true
      session.keys.reset()
      // Any sooner, the focus would go to the user's window between two alerts.
      session.endHandover()
    }
    followKeyboard()
    reportStatus()
  }

  private func stopAsking() {
    retry?.cancel()
    (retry, lackStart) = (nil, nil)
  }
}
