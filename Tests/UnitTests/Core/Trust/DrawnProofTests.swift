import Testing
import XAlertCore
import XAlertTestSupport

/// An overlay's proof and claim, under a compositor that treats hidden surfaces as `habit` says.
struct FakeCompositor {
  enum Habit: CaseIterable {
    /// As sway and labwc do.
    case noFrames
    /// As niri and COSMIC do: a frame as soon as the last is 995 ms old.
    case slowFrames
  }

  let habit: Habit
  var isLocked = false
  var hasKeyboard = false
  /// Whether the overlay's process is too busy to read.
  var isStalled = false
  private(set) var proof = DrawnProof()
  private(set) var claim = KeyboardClaim()
  private(set) var requests = 0
  private(set) var requestsBehindLock = 0
  private(set) var milliseconds: UInt32 = 5000
  private var lastFrame: UInt32 = 0
  private var isFrameWanted = false
  private var unread: UInt32?

  init(_ habit: Habit, isLocked: Bool = false) {
    (self.habit, self.isLocked) = (habit, isLocked)
    audit()
  }

  var now: Duration { .milliseconds(milliseconds) }

  mutating func audit() { proof.ask(at: now) }

  mutating func takeKeyboard() {
    hasKeyboard = false
    proof.ask(doubt: true, at: now)
  }

  mutating func run(for span: Int) {
    for _ in 0..<span {
      milliseconds += 1
      let pace: UInt32 = !isLocked ? 16 : habit == .slowFrames ? 995 : .max
      if isFrameWanted, milliseconds - lastFrame >= pace {
        (isFrameWanted, lastFrame, unread) = (false, milliseconds, milliseconds)
      }
      if !isStalled { serveOverlay() }
    }
  }

  private mutating func serveOverlay() {
    if let stamp = unread.take() { proof.noteFrame(stamp: stamp, at: now) }
    if proof.deadline.map({ now >= $0 }) == true { proof.expire() }
    if claim.deadline.map({ now >= $0 }) == true { claim.giveUp() }
    let wasAsking = claim.isAsking
    if claim.follow(isWanted: true, hasKeyboard: hasKeyboard, isDrawn: proof.verdict, at: now) {
      proof.ask(doubt: true, at: now)
    }
    isFrameWanted = proof.wantsFrame
    guard claim.isAsking, !wasAsking else { return }
    (requests, requestsBehindLock) = (requests + 1, requestsBehindLock + (isLocked ? 1 : 0))
    hasKeyboard = true
  }
}

struct DrawnProofTests {
  @Test(arguments: FakeCompositor.Habit.allCases)
  func behindALockNothingIsDrawnOrAsksUntilTheUnlock(habit: FakeCompositor.Habit) {
    var compositor = FakeCompositor(habit, isLocked: true)
    for _ in 0..<100 {
      compositor.run(for: 100)
      #expect(compositor.proof.verdict != true)
    }
    #expect(compositor.proof.isDrawn == false && compositor.requests == 0)
    compositor.isLocked = false
    compositor.run(for: 40)
    #expect(compositor.proof.verdict == true && compositor.hasKeyboard)
  }

  @Test(arguments: FakeCompositor.Habit.allCases)
  func aLockEndsTheRequestAtOnce(habit: FakeCompositor.Habit) {
    var compositor = FakeCompositor(habit)
    compositor.run(for: 3000)
    compositor.isLocked = true
    compositor.takeKeyboard()
    compositor.run(for: 1)
    #expect(!compositor.claim.isAsking && compositor.proof.verdict == nil)
    compositor.run(for: 5000)
    #expect(compositor.proof.isDrawn == false && compositor.requestsBehindLock == 0)
    compositor.isLocked = false
    compositor.run(for: 40)
    #expect(compositor.hasKeyboard && compositor.claim.gap.last == nil)
  }

  @Test func slowFramesThatAreReadLateProveNothing() {
    var compositor = FakeCompositor(.slowFrames, isLocked: true)
    compositor.run(for: 990)
    compositor.isStalled = true
    compositor.run(for: 990)
    compositor.isStalled = false
    compositor.run(for: 3000)
    #expect(compositor.requests == 0)
  }

  @Test func anAuditNoticesALockThatGaveNoOtherSign() {
    var compositor = FakeCompositor(.slowFrames)
    compositor.run(for: 2000)
    compositor.isLocked = true
    compositor.audit()
    compositor.run(for: 600)
    #expect(compositor.proof.isDrawn == false && !compositor.claim.isAsking)
  }

  @Test func aKeyboardThatIsGivenAwayIsWonBackWithinTwoFrames() throws {
    var compositor = FakeCompositor(.noFrames)
    compositor.run(for: 1000)
    #expect(compositor.requests == 1 && !compositor.proof.wantsFrame)
    compositor.takeKeyboard()
    compositor.run(for: 34)
    let gap = try #require(compositor.claim.gap.last)
    #expect(compositor.requests == 2 && gap.upperBound - gap.lowerBound <= .milliseconds(33))
  }

  @Test func aRequestThatIsOverruledIsMadeAgain() {
    var claim = KeyboardClaim()
    func follow(at milliseconds: Int) -> [Bool] {
      let needsProof = claim.follow(
        isWanted: true, hasKeyboard: false, isDrawn: true, at: .milliseconds(milliseconds))
      return [claim.isAsking, needsProof]
    }
    #expect(follow(at: 0) == [true, false] && follow(at: 500) == [true, false])
    claim.giveUp()
    #expect(follow(at: 500) == [false, true] && follow(at: 530) == [true, false])
  }
}
