import CXAlertX11
import XAlertCore

/// Reports what happens to the keyboard to ``KeyboardPolicy``, and carries out its decisions.
///
/// The grab and the focus are on a hidden window, so that they outlast the visible one.
final class KeyboardGrab: EventListener {
  var focus: FocusKeeper
  /// Called when the keys come or go, other than within `want` and `release`.
  var onChange: (@MainActor () -> Void)?
  /// Called when a locker seems to ask for the keyboard.
  var onRival: (@MainActor () -> Void)?
  /// When a key was last used before we got the keyboard.
  private(set) var lastKeyElsewhere: Duration?
  private(set) var gap: KeyboardGap = KeyboardGap()
  /// A shell's lock fails on the briefest grab, so under one only the focus is taken.
  var isUnderShell: Bool = false { didSet { report(.grabHarms(grabHarms)) } }
  var hasReader: Bool = false { didSet { report(.grabHarms(grabHarms)) } }
  private var allowsHotkeys: Bool = false
  private let keys: KeyReader
  private var policy: KeyboardPolicy = KeyboardPolicy()
  private var isInView: Bool = false
  private var timer: AlertTimer?
  /// Events from before this request are about an earlier holder.
  private var grabSerial: UInt = 0
  private var isGrabNew: Bool = false
  private var mayBeFree: Bool = false
  /// While we wait: the window with the focus, which is told when a grab ends.
  private var watched: WindowFacts?

  init(on connection: Connection, keys: KeyReader, focus: FocusKeeper) {
    (self.keys, self.focus) = (keys, focus)
    super.init(on: connection)
  }

  var hasKeys: Bool { policy.hasKeys }
  private var window: Window { focus.window }
  private var grabHarms: Bool { isUnderShell || hasReader || allowsHotkeys }

  func want(isInView: Bool, allowsHotkeys: Bool) {
    self.isInView = isInView
    if allowsHotkeys != self.allowsHotkeys {
      self.allowsHotkeys = allowsHotkeys
      apply(.grabHarms(grabHarms))
    }
    apply(.wanted(isInView: isInView))
  }

  func release() {
    gap.start = nil
    apply(.unwanted)
  }

  /// A `rival` makes us let go of the grab for a while, so that a locker can start.
  func report(_ event: KeyboardPolicy.Event) {
    let hadKeys = hasKeys
    if hadKeys, event == .lost { gap.start = connection.clock.now }
    apply(event)
    if hasKeys != hadKeys { onChange?() }
  }

  override func handle(_ event: XEvent) {
    if event.type == FocusIn || event.type == FocusOut { mayBeFree = policy.state == .waiting }
    guard hasKeys, event.xany.serial >= grabSerial else { return }
    switch event.type {
    case LeaveNotify, EnterNotify:
      // slock takes the pointer first. A grab that begins with a click is a window manager's.
      let buttons = UInt32(Button1Mask | Button2Mask | Button3Mask | Button4Mask | Button5Mask)
      if event.xcrossing.mode == NotifyGrab, event.xcrossing.state & buttons == 0 { noteRival() }
    case UnmapNotify where event.xany.window == window:
      // A locker may break a grab by unmapping its window.
      noteRival()
      followFocus()
    case FocusIn where event.xany.window == root:
      // xsecurelock and xscreensaver move the focus to no window, and may put it back at once.
      if [NotifyPointerRoot, NotifyDetailNone].contains(event.xfocus.detail) { noteRival() }
    case FocusIn where event.xany.window == window, FocusOut where event.xany.window == window:
      if policy.state == .focused, connection.isKeyboardTaken { return report(.lost) }
      if event.type == FocusOut, [NotifyNormal, NotifyWhileGrabbed].contains(event.xfocus.mode) {
        followFocus()
      }
    default: break
    }
  }

  override func eventsDidSettle() {
    let isGrabNew = exchange(&isGrabNew, with: false)
    if exchange(&mayBeFree, with: false) { report(.mayBeFree) }
    // A locker that started just before us has the pointer already, and will give no other sign.
    if isGrabNew, hasKeys, connection.isPointerTaken { noteRival() }
  }

  private func noteRival() {
    report(.rival)
    onRival?()
  }

  private func followFocus() {
    let current = connection.inputFocus
    guard hasKeys, current != window else { return }
    // i3lock moves the focus to its own window.
    if connection.facts(about: [current]).contains(where: \.isOverrideRedirect) { noteRival() }
    let isKept = (isInView || policy.state == .grabbing) && focus.takeBack(from: current)
    guard policy.state == .focused else { return }
    let now = connection.clock.now
    if isKept { gap.close(at: now, since: now) }
    report(isKept ? .click : .lost)
  }

  private func apply(_ event: KeyboardPolicy.Event) {
    let effect = policy.handle(event, at: connection.clock.now)
    guard connection.isAlive else { return }
    switch effect {
    case .grab: return grab()
    case .ungrab: XUngrabKeyboard(display, Time(CurrentTime))
    case .returnFocus: focus.restore()
    case nil: break
    }
    if policy.state != .waiting { watch(nil) }
    connection.reset(&timer, to: policy.deadline) { [weak self] in self?.report(.tick) }
  }

  private func grab() {
    XMapWindow(display, window)
    let lastKey = hasKeys ? nil : connection.serverClock.askForLastKey()
    let serial = XNextRequest(display)
    let askedGrab = isUnderShell ? askIfFree() : connection.askForKeyboard(for: window)
    let asked = (focus: connection.askInputFocus(), modifiers: connection.askModifiers())
    let (result, holder, modifiers) = (askedGrab(), asked.focus(), asked.modifiers())
    if let lastKey { lastKeyElsewhere = lastKey() }
    guard result == GrabSuccess, connection.isAlive else { return wait(after: result, for: holder) }
    grabSerial = serial
    focus.take(from: holder)
    if !hasKeys {
      keys.reset(modifiers: modifiers)
      isGrabNew = true
      gap.close(at: connection.clock.now)
    }
    apply(.grabbed)
  }

  /// What a grab would come to, without making one.
  private func askIfFree() -> Connection.Pending<Int32> {
    let asked = connection.askIfKeyboardIsTaken()
    return { asked() ? AlreadyGrabbed : GrabSuccess }
  }

  /// A hotkey that is still down holds the keyboard, and so may a menu or a virtual machine.
  private func wait(after result: Int32, for holder: Window) {
    apply(.refused)
    if holder != watched?.id, let facts = connection.facts(about: holder) {
      watch(facts)
      apply(.mayBeFree)
    } else if result != AlreadyGrabbed {
      // Nothing tells of the end of a freeze.
      timer?.cancel()
      timer = connection.after(.milliseconds(100)) { [weak self] in self?.report(.mayBeFree) }
    }
  }

  private func watch(_ holder: WindowFacts?) {
    if let watched, watched.ownEventMask & FocusChangeMask == 0 {
      connection.select(watched.ownEventMask, on: watched.id)
    }
    watched = holder
    if let holder { connection.select(holder.ownEventMask | FocusChangeMask, on: holder.id) }
  }
}
