import Testing
import XAlertCore
import XAlertWindowing

final class WindowLifeCycleTests {
  var life = WindowLifeCycle()

  func phase(
    at seconds: Double, hasPlace: Bool = true, isBarred: Bool = false, holdsKeys: Bool = false
  )
    -> WindowLifeCycle.Phase
  {
    life.follow(hasPlace: hasPlace, isBarred: isBarred, holdsKeys: holdsKeys, at: .seconds(seconds))
    return life.phase
  }

  @Test func itShowsOnlyWithAPlaceNoLockAndNoPause() {
    #expect(phase(at: 0, hasPlace: false, isBarred: true) == .waiting)
    #expect([phase(at: 1, isBarred: true), phase(at: 2)] == [.hidden, .shown])
    life.pause(until: .seconds(4))
    #expect([phase(at: 3), phase(at: 4)] == [.hidden, .shown] && life.deadline == nil)
  }

  @Test(arguments: [true, false]) func itWaitsForTheKeysButNotForGood(isReleased: Bool) {
    life.close(.handingOver, at: .zero)
    life.pause(until: .zero)
    #expect(phase(at: 9, holdsKeys: true) == .releasing)
    #expect(phase(at: isReleased ? 9 : 10, holdsKeys: !isReleased) == .lingering)
    life.pause(until: .seconds(11))
    #expect([phase(at: 10.5), phase(at: 11)] == [.lingering, .closed])
  }

  @Test func anImmediateCloseWaitsForNothing() {
    life.close(.immediately, at: .zero)
    #expect(life.phase == .closed && life.deadline == nil && !life.isOpen)
  }
}
