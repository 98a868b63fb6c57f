/// Takes keys past the filters one at a time, and keeps all input in the order in which it came.
///
/// It is a value with no timer and no display: input, replies and the time go in, and steps and the
/// next deadline come out. Filters are known by their place in the order of asking.
package struct KeyRelay<Input> {
  package enum Step {
    /// Ask a filter, and pass its answer to `noteReply`.
    case offer(RawKey, Input, filter: Int)
    /// The filter is too late. Tell it so, and pass its last word to `noteAbandoning`.
    case abandon(RawKey, filter: Int)
    case deliver(Input)
    /// A filter has taken this key press, or took it before it began to repeat.
    case consume(Input)
  }

  private struct Entry {
    let input: Input
    let key: RawKey?
    var nextFilter: Int = 0
    var consumer: Int?
  }

  /// What became of a key that is down.
  private struct Press {
    var witnesses: Set<Int> = []
    var consumer: Int?
  }

  /// How long a filter has for one key.
  package static var patience: Duration { .milliseconds(500) }

  private let filterCount: Int
  private var entries: ArraySlice<Entry> = []
  private var presses: [UInt32: Press] = [:]
  private var question: (filter: Int, deadline: Duration)?
  /// The filters that owe an overdue reply.
  private var late: Set<Int> = []

  package init(filterCount: Int) {
    self.filterCount = filterCount
  }

  package var deadline: Duration? { question?.deadline }
  /// Whether input that is no key may go ahead without being added.
  package var isEmpty: Bool { entries.isEmpty }
  /// Whether a key that no filter wants may too.
  package var isAtRest: Bool { entries.isEmpty && presses.isEmpty }

  /// Input with no `key`, such as a click or a paste, only waits its turn.
  package mutating func add(_ input: Input, key: RawKey? = nil) {
    entries.append(Entry(input: input, key: key))
  }

  package mutating func noteReply(from filter: Int, isConsumed: Bool) {
    guard late.remove(filter) == nil, question?.filter == filter else { return }
    question = nil
    if isConsumed { entries[entries.startIndex].consumer = filter }
  }

  /// A filter that does not answer cannot keep Escape from the alert.
  package mutating func noteAbandoning(by filter: Int, isConsumed: Bool) {
    guard isConsumed, entries.first?.key?.isEscape == false else { return }
    entries[entries.startIndex].consumer = filter
  }

  /// What to do next, or `nil` to wait. `willing` are the filters that want keys at this moment,
  /// which each step may change.
  package mutating func next(at now: Duration, willing: Set<Int>) -> Step? {
    guard let entry = entries.first else { return nil }
    guard let key = entry.key else { return .deliver(removeFirst()) }
    if let (filter, deadline) = question {
      guard now >= deadline else { return nil }
      question = nil
      late.insert(filter)
      return .abandon(key, filter: filter)
    }
    // Its last release may have gone to another window.
    if key.isPress, !key.isRepeat, entry.nextFilter == 0 { presses[key.keycode] = nil }
    var press = presses[key.keycode] ?? Press()
    let filter = (entry.nextFilter..<filterCount).first { filter in
      let isConcerned =
        key.isPress
        ? entry.consumer == nil && filter <= press.consumer ?? filter
        : press.witnesses.contains(filter)
      return isConcerned && willing.contains(filter) && !late.contains(filter)
    }
    if let filter {
      press.witnesses.insert(filter)
      (presses[key.keycode], question) = (press, (filter, now + KeyRelay.patience))
      entries[entries.startIndex].nextFilter = filter + 1
      return .offer(key, entry.input, filter: filter)
    }
    press.consumer = press.consumer ?? entry.consumer
    presses[key.keycode] = key.isPress && !press.witnesses.isEmpty ? press : nil
    return key.isPress && press.consumer != nil ? .consume(removeFirst()) : .deliver(removeFirst())
  }

  private mutating func removeFirst() -> Input {
    defer { if entries.isEmpty { entries = [] } }
    return entries.removeFirst().input
  }
}
