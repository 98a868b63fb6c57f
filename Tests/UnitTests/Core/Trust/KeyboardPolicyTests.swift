import Testing
import XAlertCore

final class KeyboardPolicyTests {
  var policy = KeyboardPolicy()
  var now = Duration.seconds(100)

  init() {
    #expect(send(.wanted(isInView: true)) == [.grab])
  }

  /// Gives `event` and lets `seconds` pass. Every grab succeeds.
  func send(_ event: KeyboardPolicy.Event, wait seconds: Double = 0) -> [KeyboardPolicy.Effect] {
    let end = now + .seconds(seconds)
    var (effects, next): ([KeyboardPolicy.Effect], KeyboardPolicy.Event?) = ([], event)
    while let event = next {
      effects += [policy.handle(event, at: now)].compactMap { $0 }
      next = nil
      if effects.last == .grab, policy.state != .grabbing {
        next = .grabbed
      } else if let deadline = policy.deadline, deadline <= end {
        (now, next) = (deadline, .tick)
      }
    }
    now = end
    return effects
  }

  @Test func aRivalGetsThreeSecondsThatTypingDoesNotCutShort() {
    #expect(send(.rival, wait: 1) == [.ungrab] && policy.hasKeys)
    #expect(send(.key, wait: 1.9) == [])
    #expect(send(.tick, wait: 0.2) == [.grab])
  }

  @Test func afterALongIdleTheNextKeyGrabsAgain() {
    #expect(send(.tick, wait: 500) == [.ungrab] && policy.deadline == nil)
    #expect(send(.key) == [.grab])
  }

  @Test func aBriefCoverCostsNothing() {
    #expect(send(.wanted(isInView: false), wait: 0.1) == [])
    #expect(send(.wanted(isInView: true), wait: 5) == [])
  }

  @Test func outOfViewTheFocusStaysOnlyForTypingUnderWay() {
    #expect(send(.key) == [])
    #expect(send(.wanted(isInView: false), wait: 1) == [.ungrab])
    #expect(send(.key, wait: 1) == [] && policy.hasKeys)
    #expect(send(.tick, wait: 1) == [.returnFocus] && policy.deadline == nil)
    #expect(send(.wanted(isInView: true)) == [.grab])
  }

  @Test func aRefusalWaitsForASignAndNotForATimer() {
    _ = send(.rival)
    let effects = [policy.handle(.lost, at: now), policy.handle(.refused, at: now)]
    #expect(effects == [.grab, nil] && policy.deadline == nil && !policy.hasKeys)
    #expect(send(.mayBeFree) == [.grab])
    #expect(send(.unwanted) == [.ungrab])
  }
}
