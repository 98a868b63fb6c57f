import CXAlertX11
import XAlertCore

/// Gathers the signs of a screen locker, for ``ScreenLock`` to judge.
final class LockWatch: EventListener {
  var onChange: (@MainActor () -> Void)?
  /// Called when a window appears that may be a locker's, which would then need the keyboard.
  var onRival: (@MainActor () -> Void)?
  /// Other programs' override-redirect windows that take the input of a whole monitor.
  private(set) var suspects: Set<Window> = []
  /// Whether another program had the keyboard at the last look.
  private(set) var isKeyboardTaken: Bool = false
  /// A shell draws all of its own parts in the composite overlay window, and few are locks.
  var isUnderShell: Bool = false
  private let stack: WindowStack
  private let monitors: @MainActor () -> [PixelRect]
  private var hasListenedToSaver: Bool = false
  private var lock: ScreenLock = ScreenLock()
  private var hasSeenStack: Bool = false
  private var timer: AlertTimer?

  init(
    on connection: Connection, stack: WindowStack, monitors: @escaping @MainActor () -> [PixelRect]
  ) {
    (self.stack, self.monitors) = (stack, monitors)
    super.init(on: connection)
  }

  var isLocked: Bool { lock.isLocked }
  /// The window in which a shell draws, if that has been in front.
  var shellWindow: Window? { isUnderShell ? stack.overlayWindow : nil }

  /// Whether a shell takes all input, for its lock, a dialog or Alt-Tab.
  var isShellInFront: Bool {
    shellWindow.flatMap { stack[$0] }.map { fillsMonitor(stack.inputArea(of: $0)) } ?? false
  }

  /// Looks at the screen afresh, and does not call `onChange`. `other` shares the round trip.
  func check(alongside other: () -> Void = {}) {
    let asked = connection.askIfKeyboardIsTaken()
    other()
    isKeyboardTaken = asked()
    var evidence = suspects
    if isKeyboardTaken {
      stack.load()
      monitors().first.map(stack.includeOverlayWindow)
      (suspects, hasSeenStack) = (findSuspects(), true)
      evidence = suspects.union((saverStatus ?? 0) != 0 ? [root] : [])
    }
    lock.look(suspects: evidence, isKeyboardTaken: isKeyboardTaken, at: connection.clock.now)
    connection.reset(&timer, to: lock.deadline) { [weak self] in self?.reread() }
  }

  /// The same, but calls `onChange` if the screen proves to have been locked or unlocked.
  override func reread() {
    let wasLocked = isLocked
    check()
    if isLocked != wasLocked { onChange?() }
  }

  /// Something is asking for the keyboard as a locker does.
  func alarm() {
    lock.alarm(at: connection.clock.now)
    isStale = true
  }

  func stackDidChange() {
    let old = suspects
    suspects = findSuspects()
    isStale = isStale || suspects != old
    defer { hasSeenStack = true }
    guard hasSeenStack, !suspects.isSubset(of: old) else { return }
    alarm()
    onRival?()
  }

  override func handle(_ event: XEvent) {
    switch event.type {
    case CreateNotify where event.xcreatewindow.override_redirect != 0:
      // slock makes its window first, and maps it only once it has the keyboard.
      if stack[event.xcreatewindow.window].map(isSuspect) == true { onRival?() }
    case FocusIn, FocusOut:
      guard [NotifyGrab, NotifyUngrab].contains(event.xfocus.mode) else { return }
      isStale = isStale || isKeyboardTaken || !suspects.isEmpty
    case PropertyNotify where event.xproperty.atom == atoms[.saverStatus]:
      listenToSaver()
      alarm()
    case PropertyNotify where event.xproperty.atom == atoms[.saverResponse]:
      onRival?()
    default: break
    }
  }

  override func eventsDidSettle() {
    if !hasListenedToSaver { listenToSaver() }
    super.eventsDidSettle()
  }

  private func findSuspects() -> Set<Window> {
    Set(stack.entries.filter { $0.isViewable && isSuspect($0) }.map(\.id))
  }

  private func isSuspect(_ entry: WindowFacts) -> Bool {
    entry.isOverrideRedirect && entry.id != shellWindow && fillsMonitor([entry.frame])
      && stack.isStranger(entry) && !stack.listsCandidates(entry)
      && fillsMonitor(stack.inputArea(of: entry))
  }

  /// xsecurelock's window leaves a pixel free all round.
  private func fillsMonitor(_ area: [PixelRect]) -> Bool {
    monitors().contains { monitor in
      area.compactMap(monitor.intersection).map(\.area).reduce(0, +) * 100 >= monitor.area * 97
    }
  }

  /// xscreensaver's. It is not 0 while that has blanked or locked the screen, or did before it was
  /// killed. That asks for the keyboard only after four seconds of trying, and maps its window later.
  private var saverStatus: Int? {
    connection.property(atoms[.saverStatus], of: root, limit: 4)?.numbers.first
  }

  /// Asks for the property changes with which xscreensaver answers a command, just before it obeys.
  private func listenToSaver() {
    hasListenedToSaver = true
    guard saverStatus != nil else { return }
    for window in connection.windows(
      among: connection.children(of: root), with: atoms[.saverVersion])
    {
      connection.select(PropertyChangeMask, on: window)
    }
  }
}
