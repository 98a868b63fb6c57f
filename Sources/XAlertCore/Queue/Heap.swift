/// A priority queue from which any element can be removed by its key, in logarithmic time.
package struct Heap<Key: Hashable, Element> {
  private var entries: [(key: Key, element: Element)] = []
  private var positions: [Key: Int] = [:]
  private let precedes: @Sendable (Element, Element) -> Bool

  package init(by precedes: @escaping @Sendable (Element, Element) -> Bool) {
    self.precedes = precedes
  }

  package var first: (key: Key, element: Element)? { entries.first }

  package subscript(key: Key) -> Element? { positions[key].map { entries[$0].element } }

  package mutating func insert(_ element: Element, for key: Key) {
    remove(key)
    positions[key] = entries.count
    entries.append((key, element))
    restoreOrder(at: entries.count - 1)
  }

  @discardableResult
  package mutating func remove(_ key: Key) -> Element? {
    guard let position = positions[key] else { return nil }
    swap(position, entries.count - 1)
    let removed = entries.removeLast()
    positions[key] = nil
    if position < entries.count { restoreOrder(at: position) }
    return removed.element
  }

  private mutating func restoreOrder(at start: Int) {
    var position = start
    while position > 0, isAhead(position, of: (position - 1) / 2) {
      swap(position, (position - 1) / 2)
      position = (position - 1) / 2
    }
    while true {
      var child = 2 * position + 1
      if child + 1 < entries.count, isAhead(child + 1, of: child) { child += 1 }
      guard child < entries.count, isAhead(child, of: position) else { return }
      swap(position, child)
      position = child
    }
  }

  private func isAhead(_ one: Int, of other: Int) -> Bool {
    precedes(entries[one].element, entries[other].element)
  }

  private mutating func swap(_ one: Int, _ other: Int) {
    entries.swapAt(one, other)
    positions[entries[one].key] = one
    positions[entries[other].key] = other
  }
}
