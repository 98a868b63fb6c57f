import Testing
import XAlertCore
import XAlertTestSupport

/// The other half of the rule on answers. After any run of stray input, someone who has looked at
/// the panel gets the answer that they chose: at the first press, or else at the first one after the
/// notice says that the wait is over.
@MainActor
struct AttentiveUserTests {
  @Test func theChosenAnswerIsTaken() throws {
    var presses: Set<Int> = []
    for seed in 0..<200 {
      let user = try AttentiveUser(seed: seed)
      let complaint = try user.run()
      #expect(complaint == nil, "seed \(seed)")
      presses.insert(user.presses)
    }
    #expect(presses.isSuperset(of: [1, 2, 3]))
  }

  /// The check can fail: to a guard, someone who hammers the key is a run of stray presses.
  @Test func theCheckNoticesAWaitThatNeverEnds() throws {
    #expect(try (0..<200).contains { try AttentiveUser(seed: $0, patience: [100]).run() != nil })
  }
}

@MainActor
private final class AttentiveUser {
  private(set) var presses = 0
  private let hands: Hands
  private let patience: [Int]
  private var random: SeededRandom

  /// `patience` has the gaps between tries. With 0, they watch the notice instead.
  init(seed: Int, patience: [Int] = [0, 0, 401, 500, 900]) throws {
    (hands, self.patience, random) = (try Hands(), patience, SeededRandom(seed: UInt64(seed)))
  }

  /// What went wrong, if anything.
  func run() throws -> String? {
    let (isMenu, isSummoned) = (random.below(2) == 0, random.below(3) == 0)
    if !isSummoned { hands.desktop.status.lastKeyElsewhere = hands.desktop.now }
    try hands.show(isMenu ? Hands.menu() : Hands.quit, byHotkey: isSummoned)
    let isDisturbed = !isSummoned && random.below(3) > 0
    if isDisturbed { disturb(isMenu: isMenu) }
    guard hands.isOpen else { return "stray input answered" }

    let (keys, wanted) = random.pick(
      isMenu
        ? [("sl", "sleep"), ("su", "suspend")] : [("c", "Cancel"), ("d", "Discard"), ("s", "Save")])
    // Nobody reads a question in less than half a second, or picks its letter while typing.
    let reading = isMenu && isSummoned ? 100 : isMenu || !isDisturbed ? 500 : 1500
    hands.type(keys, after: reading + random.below(300))
    let backsOut = random.below(5) == 0
    let key = backsOut ? "\u{1B}" : isMenu ? "\n" : random.pick(["\n", " "])
    let gap = random.pick(patience)
    hands.wait(random.pick([40, 200, 450]))
    while presses < 6 {
      let mustCount = presses > 0 ? !hands.isToldToWait : isMenu && !isDisturbed
      hands.type(key, after: 0)
      presses += 1
      guard hands.isOpen else {
        let answer = hands.answer
        return answer == (backsOut ? "Cancel" : wanted)
          ? nil : "\(wanted) gave \(answer ?? "nothing")"
      }
      if mustCount { return "press \(presses) was refused" }
      hands.wait(max(gap, 20))
      for _ in 0..<200 where gap == 0 && hands.isToldToWait { hands.wait(10) }
    }
    return "the wait never ended"
  }

  /// Goes on with what they were doing as the panel opened, which leaves a list's filter empty.
  private func disturb(isMenu: Bool) {
    let keys = isMenu ? ["\n", "\u{1B}"] : ["c", "d", "s", "e", " ", "\n", "\t", "\u{1B}"]
    for _ in 0...random.below(12) { hands.type(random.pick(keys), after: 30 + random.below(360)) }
  }
}
