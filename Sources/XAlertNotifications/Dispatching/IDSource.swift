/// Hands out ids, and none that a sender has ever chosen for itself, as `notify-send -r 3` does.
struct IDSource {
  /// Past this many chosen ids, the counter jumps over the lowest.
  private static let chosenLimit: Int = 1024

  private var last: UInt32 = 0
  private var chosen: Set<UInt32> = []

  mutating func reserve(_ id: UInt32) {
    if id > last { chosen.insert(id) }
    guard chosen.count > IDSource.chosenLimit, let lowest = chosen.min() else { return }
    chosen.remove(lowest)
    last = lowest
  }

  /// Goes on from the ids of an earlier run. A very high one was chosen, and must not use up the rest.
  mutating func resume(after ids: [UInt32]) {
    last = max(last, ids.filter { $0 < 1 << 30 }.max() ?? 0)
    chosen = chosen.filter { $0 > last }
    for id in ids { reserve(id) }
  }

  mutating func next(unless isTaken: (UInt32) -> Bool) -> UInt32 {
    repeat { last &+= 1 } while chosen.remove(last) != nil || last == 0 || isTaken(last)
    return last
  }
}
