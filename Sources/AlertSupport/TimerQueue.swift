import AlertCore

/// Scheduled actions, earliest first, and in the order of scheduling where times are equal.
struct TimerQueue {
  struct Item {
    let time: Duration
    let key: Int
    let action: @MainActor () -> Void
  }

  private var items: Heap<Int, Item> = Heap { ($0.time, $0.key) < ($1.time, $1.key) }
  private var lastKey: Int = 0

  var nextTime: Duration? { items.first?.element.time }

  mutating func add(_ action: @escaping @MainActor () -> Void, at time: Duration) -> Int {
    lastKey += 1
    items.insert(Item(time: time, key: lastKey, action: action), for: lastKey)
    return lastKey
  }

  /// Returns the item, so that what its action holds is released outside this call.
  @discardableResult
  mutating func remove(_ key: Int) -> Item? {
    items.remove(key)
  }

  mutating func take(dueBy time: Duration) -> Item? {
    guard let first = items.first, first.element.time <= time else { return nil }
    return items.remove(first.key)
  }
}
