import Testing
import XAlertCore

final class ScreenLockTests {
  var lock = ScreenLock()

  /// Looks now, and whenever it asks to, for as long as it does.
  func watch(_ suspects: Set<UInt>, isTaken: Bool, from start: Double) -> Duration {
    var now = Duration.seconds(start)
    lock.look(suspects: suspects, isKeyboardTaken: isTaken, at: now)
    while let deadline = lock.deadline {
      now = deadline
      lock.look(suspects: suspects, isKeyboardTaken: isTaken, at: now)
    }
    return now - .seconds(start)
  }

  @Test func aLockNeedsBothAWindowAndTheKeyboard() {
    #expect(watch([], isTaken: true, from: 10) == .zero && !lock.isLocked)
    #expect(watch([1], isTaken: true, from: 20) < .seconds(5) && lock.isLocked)
    #expect(watch([], isTaken: false, from: 30) == ScreenLock.settleTime && !lock.isLocked)
  }

  @Test func aWallpaperAndAMenuAreNoLockUnlessSomethingAsksAsALockerDoes() {
    _ = watch([1], isTaken: false, from: 10)
    _ = watch([1], isTaken: true, from: 20)
    #expect(!lock.isLocked)
    lock.alarm(at: .seconds(30))
    _ = watch([1], isTaken: true, from: 30)
    #expect(lock.isLocked)
  }

  @Test func aLockerMayLetGoOfTheKeyboardForAMoment() {
    _ = watch([1], isTaken: true, from: 10)
    #expect(watch([1], isTaken: false, from: 20) == .seconds(3) && !lock.isLocked)
  }
}
