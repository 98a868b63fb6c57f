/// Knows when keys and clicks may still be meant for another window.
struct InputGuard {
  /// Clicks closer together than this are one run, which began before the alert could be seen.
  private static let clickRun: Duration = .milliseconds(250)
  /// For how many guard times after stray text a space is still part of that text.
  private static let typingPause: Int = 5

  private let time: Duration
  private var keysEnd: Duration = .zero
  private var clicksEnd: Duration = .zero
  private var typingEnd: Duration = .zero

  init(time: Duration) {
    self.time = time
  }

  func holdsKeys(at now: Duration) -> Bool { now < keysEnd }
  func holdsClicks(at now: Duration) -> Bool { now < clicksEnd }

  func holds(_ press: KeyPress, at now: Duration) -> Bool {
    holdsKeys(at: now) || (press.key == .space && now < typingEnd)
  }

  /// When it holds nothing back any more, unless that time has come.
  func deadline(at now: Duration) -> Duration? {
    now < max(keysEnd, clicksEnd) ? max(keysEnd, clicksEnd) : nil
  }

  mutating func restart(at now: Duration) {
    (keysEnd, clicksEnd) = (now + time, now + time)
  }

  mutating func restartForKeys(at now: Duration) {
    keysEnd = now + time
  }

  mutating func noteHeldClick(at now: Duration) {
    clicksEnd = max(clicksEnd, now + min(time, InputGuard.clickRun))
  }

  /// Text that the alert has no use for comes from someone who has not looked up yet.
  mutating func noteStrayText(at now: Duration) {
    restartForKeys(at: now)
    typingEnd = now + time * InputGuard.typingPause
  }

  /// A key that the alert did use, past the guard, shows that they have.
  mutating func noteAttention() {
    typingEnd = .zero
  }
}
