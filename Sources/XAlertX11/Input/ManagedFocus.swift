import CXAlertX11
import XAlertCore

/// Gets a managed window the focus from Mutter, and finds out whether that really brings the keys.
///
/// The shell's own dialogs take the keys and leave the focus as it is. But Mutter confirms each
/// request for the focus with `WM_TAKE_FOCUS`, and holds that back for as long as one is open.
@MainActor
final class ManagedFocus {
  private static let retryTime: Duration = .milliseconds(100)
  /// How long a busy shell may take to answer.
  private static let patience: Duration = .seconds(1)
  /// Keys that stop for this long may be going to a dialog that has just opened.
  private static let typingPause: Duration = .milliseconds(400)

  private(set) var gap: KeyboardGap = KeyboardGap()
  var isWanted: Bool = false { didSet { if isWanted != oldValue { change {} } } }
  private let connection: Connection
  private let insists: Bool
  private let onChange: @MainActor () -> Void
  private var window: Window?
  private var isFocused: Bool = false
  private var isBehindShell: Bool = false
  private var hasHadKeys: Bool = false
  /// When it made the request that Mutter has yet to confirm.
  private var askTime: Duration?
  private var waiting: [@MainActor () -> Void] = []
  private var timer: AlertTimer?

  /// Unless it `insists`, it only checks a focus that the user has given. `onChange` is called from
  /// the event loop when the keys come or go.
  init(on connection: Connection, insists: Bool, onChange: @escaping @MainActor () -> Void) {
    (self.connection, self.insists, self.onChange) = (connection, insists, onChange)
  }

  var hasKeys: Bool { isFocused && !isBehindShell }
  /// Whether the lack of the keys is too new to mean anything.
  var isExpected: Bool { askTime.map { connection.clock.now - $0 < ManagedFocus.patience } ?? true }

  /// Starts afresh with a window that has just been mapped, or with none.
  func follow(_ window: Window?) {
    (self.window, isFocused, isBehindShell, hasHadKeys) = (window, false, false, false)
    conclude()
    change {}
  }

  /// Calls `done` once `hasKeys` is up to date.
  func check(_ done: @escaping @MainActor () -> Void = {}) {
    guard hasKeys, isWanted else { return done() }
    waiting.append(done)
    ask()
  }

  func handle(_ event: XEvent) {
    switch event.type {
    case FocusIn, FocusOut:
      guard event.xfocus.movesKeys else { return }
      change { (isFocused, isBehindShell) = (event.type == FocusIn, false) }
    case ClientMessage where event.xclient.data.l.0 == connection.atoms[.takeFocus]:
      if askTime != nil, isFocused { confirm() }
    case CXAlertX11.KeyPress:
      confirm()
      guard insists else { return }
      timer = connection.after(ManagedFocus.typingPause) { [weak self] in self?.check() }
    case LeaveNotify where insists && event.xcrossing.detail == NotifyAncestor:
      // Such a dialog takes the pointer too.
      check()
    default: break
    }
  }

  private func confirm() {
    change { isBehindShell = false }
    conclude()
  }

  private func change(_ edit: () -> Void) {
    let hadKeys = hasKeys
    edit()
    if hasKeys, !hadKeys {
      if hasHadKeys { gap.close(at: connection.clock.now, since: askTime) }
      hasHadKeys = true
    }
    if !hasKeys, isWanted, insists || isFocused {
      ask()
    } else if !hadKeys || !hasKeys || !isWanted {
      conclude()
    }
    if hasKeys != hadKeys { onChange() }
  }

  private func ask() {
    guard let window, connection.isAlive else { return }
    askTime = askTime ?? connection.clock.now
    // The first number says that the user asked, which no focus policy overrules.
    let time = Int(connection.serverClock.now ?? 0)
    connection.askManager(connection.atoms[.activeWindow], about: window, [2, time])
    timer?.cancel()
    timer = connection.after(ManagedFocus.retryTime) { [weak self] in self?.retry() }
    connection.flush()
  }

  private func retry() {
    guard !isExpected else { return ask() }
    isBehindShell ? ask() : change { isBehindShell = isFocused }
    release()
  }

  private func conclude() {
    timer?.cancel()
    askTime = nil
    release()
  }

  private func release() {
    for done in exchange(&waiting, with: []) { done() }
  }
}

extension XFocusChangeEvent {
  /// Whether keys come to the window from now on, or stop coming.
  var movesKeys: Bool { detail != NotifyPointer && mode != NotifyWhileGrabbed }
}
