import AlertCairo
import AlertCore
import CX11

/// Tells whether the screen is locked. No protocol says so, but every locker looks the same: a
/// foreign override-redirect window over a whole monitor, and a grab on the keyboard.
@MainActor
final class LockWatch: EventListener {
  /// How long a new full-screen window has to take the keyboard, now that we have let go of it.
  private static let yieldTime: Duration = .seconds(3)
  /// How long windows get to repaint after an unlock, before the screen is photographed again.
  static let settleTime: Duration = .milliseconds(200)

  private(set) var isLocked: Bool = false
  var onChange: (@MainActor () -> Void)?
  private let connection: Connection
  private let monitors: @MainActor () -> [PixelRect]
  private var covers: Set<Window> = []
  /// Covers that turned out to be no locker, such as a wallpaper or a game.
  private var harmless: Set<Window> = []
  private var timer: AlertTimer?

  init(on connection: Connection, monitors: @escaping @MainActor () -> [PixelRect]) {
    self.connection = connection
    self.monitors = monitors
    connection.add(self)
  }

  /// Looks at the screen afresh. Call it when the keyboard may be someone else's.
  func check() {
    if connection.isKeyboardTaken {
      covers = Set(findCovers(among: connection.children(of: connection.root))).subtracting(
        harmless)
    } else if timer == nil {
      covers = []
    }
    isLocked = !covers.isEmpty
    // A hotkey or one of our own alerts may be what holds the keyboard, so look again a few times.
    if isLocked, timer == nil { probe(after: .milliseconds(250)) }
  }

  func handle(_ event: XEvent) {
    switch event.type {
    case MapNotify where event.xmap.event == connection.root && event.xmap.override_redirect != 0:
      notice(event.xmap.window)
    case ConfigureNotify
    where event.xconfigure.event == connection.root && event.xconfigure.override_redirect != 0:
      let change = event.xconfigure
      let frame = PixelRect(
        x: Int(change.x), y: Int(change.y), width: Int(change.width), height: Int(change.height))
      if coversMonitor(frame), change.above != 0 { notice(change.window) }
    case UnmapNotify:
      harmless.remove(event.xunmap.window)
      if covers.remove(event.xunmap.window) != nil, covers.isEmpty {
        probe(after: LockWatch.settleTime)
      }
    case FocusIn, FocusOut:
      if isLocked, timer == nil, event.xfocus.mode == NotifyUngrab {
        probe(after: LockWatch.yieldTime)
      }
    default: break
    }
  }

  private func notice(_ window: Window) {
    guard !covers.contains(window), !harmless.contains(window), !findCovers(among: [window]).isEmpty
    else { return }
    covers.insert(window)
    probe(after: LockWatch.yieldTime)
    guard !isLocked else { return }
    isLocked = true
    onChange?()
  }

  private func probe(after delay: Duration) {
    timer?.cancel()
    timer = connection.after(delay) { [weak self] in
      guard let self else { return }
      timer = nil
      if covers.isEmpty || !connection.isKeyboardTaken {
        harmless.formUnion(covers)
        (covers, isLocked) = ([], false)
        onChange?()
      } else if delay < LockWatch.yieldTime {
        probe(after: delay * 2)
      }
    }
  }

  private func coversMonitor(_ frame: PixelRect) -> Bool {
    monitors().contains { frame.intersection($0) == $0 }
  }

  private func findCovers(among windows: [Window]) -> [Window] {
    connection.facts(about: windows).filter { window in
      window.isViewable && !window.isInputOnly && coversMonitor(window.frame)
        && connection.property(connection.atoms[.marker], of: window.id) == nil
        && !connection.isManaged(window)
        && connection.facts(about: [window.id]).contains(where: \.isViewable)
    }.map(\.id)
  }
}

extension Connection {
  /// Whether another client has grabbed the keyboard. A grab on an unmapped window fails either
  /// way, but for different reasons, and the holder notices nothing.
  var isKeyboardTaken: Bool {
    guard isAlive else { return false }
    let window = makeHiddenWindow()
    defer { destroy(window) }
    return XGrabKeyboard(display, window, 0, GrabModeAsync, GrabModeAsync, Time(CurrentTime))
      == AlreadyGrabbed
  }
}
