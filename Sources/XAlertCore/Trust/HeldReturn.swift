/// Tells a Return that is still down from the last question, though a terminal marks no repeats.
/// A button's own key counts as a Return.
///
/// Repeats start after the input guard has ended, so an early Return waits to see if it is one. It
/// is then judged at its own moment, so the wait saves none that came too soon.
struct HeldReturn {
  /// Keys start to repeat within this time, and then come closer together than `gap`.
  private static let earliness: Duration = .seconds(1)
  private static let gap: Duration = .milliseconds(120)

  private var waiting: UserInput?
  private var lastRepeat: Duration?
  private var lastOtherInput: Duration?

  /// When to call `release`.
  var deadline: Duration? { waiting.map { $0.moment + HeldReturn.gap } }

  /// Returns the input that may go on now. `start` is when the panel got the keyboard.
  mutating func pass(_ input: UserInput, since start: Duration) -> [UserInput] {
    let (earlier, now) = (waiting.take(), input.moment)
    guard case .key(var press) = input.event, press == KeyPress(.return) || input.pressesButton
    else {
      (lastOtherInput, lastRepeat) = (now, nil)
      return [earlier, input].compactMap { $0 }
    }
    if earlier != nil || lastRepeat.map({ now - $0 < HeldReturn.gap }) == true {
      var repeated = input
      press.isRepeat = true
      (repeated.event, repeated.meaning) = (.key(press), nil)
      lastRepeat = now
      return [repeated]
    }
    let isFirst = lastOtherInput.map { $0 < start } ?? true
    guard isFirst, now < start + HeldReturn.earliness else { return [input] }
    waiting = input
    return []
  }

  /// The Return that no repeat has followed, once that is known.
  mutating func release(at now: Duration) -> UserInput? {
    deadline.map { now >= $0 } == true ? waiting.take() : nil
  }
}
