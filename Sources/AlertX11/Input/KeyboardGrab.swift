import AlertCore
import CX11

/// Holds the keyboard for the top overlay, and lets go of it for a screen locker.
///
/// The grab and the focus are on a hidden window, so that they outlast the visible one.
@MainActor
final class KeyboardGrab: EventListener {
  private enum State {
    case free, trying, held
    /// Ungrabbed so that a locker can start. The next key or click grabs again.
    case relaxed
  }

  /// Some lockers only try to grab, and give no sign. They start when the user is idle.
  private static let idleTime: Duration = .seconds(50)
  private static let nudgeTime: Duration = .seconds(3)

  let focus: FocusKeeper
  /// Called when a later try has an outcome, or the grab is lost.
  var onChange: (@MainActor () -> Void)?
  private let connection: Connection
  private let window: Window
  private let keys: KeyReader
  private var state: State = .free
  private var timer: AlertTimer?
  private var retryDelay: Duration = .zero

  init(on connection: Connection, window: Window, keys: KeyReader, focus: FocusKeeper) {
    self.connection = connection
    self.window = window
    self.keys = keys
    self.focus = focus
    connection.add(self)
  }

  var isHeld: Bool { state == .held || state == .relaxed }

  /// Tries now, and keeps trying from a timer: a hotkey that is still down holds the keyboard.
  func acquire() {
    guard !isHeld else { return }
    retryDelay = .milliseconds(4)
    attempt()
  }

  /// Lets go of the keyboard but not of the focus, so that no key reaches another window yet.
  func release() {
    if state == .held, connection.isAlive { XUngrabKeyboard(connection.display, Time(CurrentTime)) }
    state = .free
    timer?.cancel()
  }

  /// Call before acting on a key or a click.
  func noteInput() {
    if state == .held { return relax(after: KeyboardGrab.idleTime) }
    guard state == .relaxed else { return }
    attempt(keepingKeys: true)
    if !isHeld { onChange?() }
  }

  func handle(_ event: XEvent) {
    guard isHeld, event.xany.window == window else { return }
    if event.type == UnmapNotify, !connection.facts(about: [window]).contains(where: \.isViewable) {
      // A locker may break a grab by unmapping its window.
      state = .trying
      retry(after: KeyboardGrab.nudgeTime)
      onChange?()
    } else if event.type == FocusOut,
      [NotifyNormal, NotifyWhileGrabbed].contains(event.xfocus.mode)
    {
      followFocus()
    }
  }

  private func followFocus() {
    let current = connection.inputFocus
    guard current != window else { return }
    if current <= Window(PointerRoot) {
      // This is how a locker asks for the keyboard.
      relax()
      retry(after: KeyboardGrab.nudgeTime)
    } else if state == .relaxed {
      attempt()
      onChange?()
    } else {
      focus.takeBack(from: current)
    }
  }

  private func attempt(keepingKeys: Bool = false) {
    XMapWindow(connection.display, window)
    let result = XGrabKeyboard(
      connection.display, window, 0, GrabModeAsync, GrabModeAsync, Time(CurrentTime))
    guard result == GrabSuccess, connection.isAlive else {
      state = .trying
      retryDelay = min(retryDelay * 1.3, .milliseconds(200))
      return retry(after: retryDelay)
    }
    state = .held
    focus.take()
    if !keepingKeys { keys.reset() }
    relax(after: KeyboardGrab.idleTime)
  }

  private func retry(after delay: Duration) {
    timer?.cancel()
    timer = connection.after(delay) { [weak self] in
      guard let self else { return }
      let wasHeld = isHeld
      attempt()
      if isHeld != wasHeld { onChange?() }
    }
  }

  private func relax(after delay: Duration) {
    timer?.cancel()
    timer = connection.after(delay) { [weak self] in self?.relax() }
  }

  private func relax() {
    XUngrabKeyboard(connection.display, Time(CurrentTime))
    state = .relaxed
  }
}
