import Testing
import XAlertTestSupport

/// A filter whose replies the test gives.
@MainActor
private final class ScriptedFilter: KeyFilter {
  var wantsKeys = true
  var keepsAbandonedKeys = false
  /// Replies at once with this, if it is set.
  var verdict: Bool?
  private(set) var offered: [RawKey] = []
  private(set) var abandoned: [RawKey] = []
  private(set) var owed: [@MainActor (Bool) -> Void] = []

  func offer(_ key: RawKey, reply: @escaping @MainActor (Bool) -> Void) {
    offered.append(key)
    if let verdict { reply(verdict) } else { owed.append(reply) }
  }

  func abandon(_ key: RawKey) -> Bool {
    abandoned.append(key)
    return keepsAbandonedKeys
  }

  func reply(_ isConsumed: Bool) { owed.removeFirst()(isConsumed) }
}

@MainActor
private final class Rig {
  static let patience = KeyRelay<Int>.patience
  static let escape: UInt32 = 0xFF1B

  let clock = ManualClock()
  let (reader, method) = (ScriptedFilter(), ScriptedFilter())
  lazy var relay = RelayRunner(filters: [reader, method], clock: clock)
  /// Presses and other input as they came out. Those that were consumed are in brackets.
  private(set) var log: [String] = []

  func key(_ name: String, isPress: Bool = true, isRepeat: Bool = false) {
    let symbol = name == "esc" ? Rig.escape : name.unicodeScalars.first?.value ?? 0
    let key = RawKey(
      isPress: isPress, keysym: symbol, keycode: symbol, name: name, isRepeat: isRepeat)
    relay.pass(key) { [self] in if isPress { log.append($0 ? "(\(name))" : name) } }
  }

  func other(_ name: String) { relay.inTurn { [self] in log.append(name) } }
}

@MainActor
struct KeyRelayTests {
  private let rig = Rig()

  @Test func withNoFilterAKeyGoesStraightThroughAndIsNeverDescribed() {
    (rig.reader.wantsKeys, rig.method.wantsKeys) = (false, false)
    var (isDescribed, results): (Bool, [Bool]) = (false, [])
    func describe() -> RawKey {
      isDescribed = true
      return RawKey(isPress: true, keysym: 97, keycode: 38)
    }
    rig.relay.pass(describe(), finish: { results.append($0) })
    #expect(results == [false] && !isDescribed && rig.clock.isIdle)
  }

  @Test func theReaderIsAskedFirstAndWhatItTakesGoesNoFurther() {
    rig.key("a")
    rig.key("b")
    #expect(rig.method.offered.isEmpty)
    rig.reader.reply(true)
    rig.reader.reply(false)
    #expect(rig.method.offered.map(\.name) == ["b"])
    rig.method.reply(false)
    #expect(rig.log == ["(a)", "b"] && rig.clock.isIdle)
  }

  @Test func clicksAndPastesWaitForTheKeysBeforeThem() {
    rig.reader.wantsKeys = false
    rig.other("first")
    rig.key("a")
    rig.other("click")
    rig.key("b")
    rig.other("paste")
    #expect(rig.log == ["first"])
    rig.method.reply(false)
    #expect(rig.log == ["first", "a", "click"])
    rig.method.reply(true)
    #expect(rig.log == ["first", "a", "click", "(b)", "paste"])
  }

  @Test func aFrozenFilterDelaysOneKeyAndIsBackOnceItAnswers() {
    rig.method.verdict = false
    for name in ["a", "b"] { rig.key(name) }
    rig.clock.advance(by: Rig.patience - .milliseconds(1))
    #expect(rig.log.isEmpty)
    rig.clock.advance(by: .milliseconds(1))
    rig.key("c")
    #expect(rig.log == ["a", "b", "c"] && rig.clock.isIdle)
    #expect(rig.reader.abandoned.map(\.name) == ["a"] && rig.reader.offered.count == 1)
    rig.reader.reply(true)
    rig.key("d")
    #expect(rig.log.count == 3)
    rig.reader.reply(false)
    #expect(rig.log == ["a", "b", "c", "d"])
  }

  @Test func aSecondReplyIsNotTakenForTheNextKeys() throws {
    rig.method.wantsKeys = false
    for name in ["a", "b"] { rig.key(name) }
    let reply = try #require(rig.reader.owed.first)
    reply(false)
    reply(true)
    #expect(rig.log == ["a"])
  }

  @Test(arguments: [("x", "(x)"), ("esc", "esc")])
  func aFilterThatIsTooLateMayKeepAnyKeyButEscape(name: String, outcome: String) {
    (rig.reader.wantsKeys, rig.method.keepsAbandonedKeys) = (false, true)
    rig.key(name)
    rig.clock.advance(by: Rig.patience)
    #expect(rig.log == [outcome])
  }

  @Test func aConsumedKeyStaysDeadUntilReleased() {
    (rig.reader.wantsKeys, rig.method.verdict) = (false, true)
    rig.key("r")
    rig.method.verdict = false
    rig.key("r", isRepeat: true)
    rig.method.wantsKeys = false
    rig.key("r", isRepeat: true)
    rig.key("r", isPress: false)
    rig.key("r")
    #expect(rig.log == ["(r)", "(r)", "(r)", "r"] && rig.method.offered.count == 2)
  }

  @Test func aKeyWhoseReleaseWentElsewhereWorksAgain() {
    rig.reader.verdict = true
    rig.key("r")
    (rig.reader.verdict, rig.method.verdict) = (false, false)
    rig.key("r")
    #expect(rig.log == ["(r)", "r"])
  }

  @Test func aFilterSeesNoReleaseOfAKeyThatItMissed() {
    (rig.reader.wantsKeys, rig.method.wantsKeys, rig.method.verdict) = (false, false, false)
    rig.key("s")
    rig.method.wantsKeys = true
    rig.key("t")
    for name in ["s", "t"] { rig.key(name, isPress: false) }
    #expect(rig.method.offered.map(\.name) == ["t", "t"])
  }

  @Test(arguments: 0..<200 as Range<UInt64>)
  func noInputIsLostDoubledOrReordered(seed: UInt64) {
    var random = SeededRandom(seed: seed)
    let filters = [rig.reader, rig.method]
    var (count, finished, down): (Int, [Int], Set<UInt32>) = (0, [], [])
    /// The keys that a filter took in time, and those that are dead for it.
    var (taken, dead): (Set<UInt32>, Set<UInt32>) = ([], [])
    for _ in 0..<300 {
      let (filter, number) = (random.pick(filters), count)
      switch random.below(10) {
      case 0..<4:
        let code = UInt32(random.below(4))
        let isPress = !down.contains(code) || random.below(3) == 0
        // The time tells the keys apart.
        let key = RawKey(
          isPress: isPress, keysym: code == 0 ? Rig.escape : code, keycode: code,
          time: UInt32(number), isRepeat: isPress && down.contains(code))
        if isPress { down.insert(code) } else { down.remove(code) }
        count += 1
        rig.relay.pass(key) { isConsumed in
          finished.append(number)
          let isDue = isPress && (taken.contains(key.time) || dead.contains(code))
          #expect(isConsumed == isDue)
          if isConsumed { dead.insert(code) } else { dead.remove(code) }
        }
      case 4:
        count += 1
        rig.relay.inTurn { finished.append(number) }
      case 5: rig.clock.advance(by: .milliseconds(random.below(400)))
      case 6: filter.wantsKeys = random.below(4) != 0
      default:
        guard !filter.owed.isEmpty, let key = filter.offered.last else { continue }
        let isConsumed = random.below(3) == 0
        if isConsumed, filter.abandoned.last != key { taken.insert(key.time) }
        filter.reply(isConsumed)
      }
      #expect(filters.allSatisfy { $0.owed.count <= 1 })
    }
    // However much waits, filters that never answer again cost one delay each.
    rig.clock.advance(by: Rig.patience * filters.count)
    #expect(finished == Array(0..<count) && rig.clock.isIdle)
  }
}
