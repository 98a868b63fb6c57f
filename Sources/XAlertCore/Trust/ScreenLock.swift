/// Decides whether the screen is locked, on a display that has no way to say so. Every locker
/// looks the same there: a *suspect* window over a whole monitor, and a hold on the keyboard.
package struct ScreenLock {
  /// How long windows get to repaint after an unlock, before the screen is photographed again.
  package static let settleTime: Duration = .milliseconds(200)
  /// How long a new suspect has to take the keyboard, and a locker to take it back.
  private static let patience: Duration = .seconds(3)

  package private(set) var isLocked: Bool = false
  /// When to call `look` again, if nothing happens before.
  package private(set) var deadline: Duration?
  /// Suspects that turned out to be no locker, such as a wallpaper or a game.
  private var harmless: Set<UInt> = []
  private var alarmTime: Duration?
  private var lockTime: Duration = .zero
  private var freeSince: Duration?

  package init() {}

  /// Something is trying to lock the screen, so every suspect is watched afresh.
  package mutating func alarm(at now: Duration) {
    (harmless, alarmTime) = ([], now)
  }

  package mutating func look(suspects: Set<UInt>, isKeyboardTaken: Bool, at now: Duration) {
    harmless.formIntersection(suspects)
    let hasSuspect = !suspects.isSubset(of: harmless)
    deadline = nil
    if hasSuspect, isKeyboardTaken {
      if !isLocked { lockTime = now }
      (isLocked, freeSince) = (true, nil)
      // A hotkey or another alert may be what holds the keyboard, so look again a few times.
      deadline = nextLook(since: lockTime, at: now)
      return
    }
    if isLocked {
      let start = freeSince ?? now
      let isProven = hasSuspect && start - lockTime >= ScreenLock.patience
      let end = start + (isProven ? ScreenLock.patience : ScreenLock.settleTime)
      (isLocked, freeSince, deadline) = now < end ? (true, start, end) : (false, nil, nil)
      if isLocked { return }
    }
    if hasSuspect { deadline = alarmTime.flatMap { nextLook(since: $0, at: now) } }
    if deadline == nil { harmless = suspects }
  }

  /// Looks come ever more seldom, and then stop.
  private func nextLook(since start: Duration, at now: Duration) -> Duration? {
    now - start < ScreenLock.patience ? now + max(.milliseconds(50), (now - start) / 2) : nil
  }
}
