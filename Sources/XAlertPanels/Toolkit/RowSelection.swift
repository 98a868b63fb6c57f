/// Which rows of a table show and in what order, which one the cursor is on, and which are marked.
///
/// A *row* is whatever number its owner knows it by, and a *place* counts from 0 among those that
/// show. Marks are rows, so they stay while a filter hides them.
package struct RowSelection: Sendable {
  /// The marks that a new range takes the place of.
  package enum Replaced {
    case nothing, lastRange, all
  }

  package private(set) var count: Int
  /// The cursor's place. It is on no row until it is moved to one.
  package private(set) var cursor: Int?
  /// The place where a range starts, which is where the cursor last came to rest.
  package private(set) var anchor: Int?
  package var marks: Set<Int> = []
  /// `nil` while each row is at its own place, so that a long table costs nothing to open.
  private var order: [Int]?

  package init(count: Int = 0, cursor: Int? = nil) {
    self.count = count
    move(to: cursor)
  }

  /// The rows that show.
  package var rows: [Int] { order ?? Array(0..<count) }
  package var cursorRow: Int? { cursor.map(row) }

  package func row(at place: Int) -> Int { order?[place] ?? place }
  package func isMarked(at place: Int) -> Bool { marks.contains(row(at: place)) }

  package func place(of row: Int) -> Int? {
    guard let order else { return (0..<count).contains(row) ? row : nil }
    return order.firstIndex(of: row)
  }

  /// Shows these rows. The cursor and the anchor follow their rows, or are lost with them.
  package mutating func show(_ rows: [Int]) { reorder(rows, count: rows.count) }
  package mutating func showAll(count: Int) { reorder(nil, count: count) }

  /// Goes as near to `place` as there are rows.
  package mutating func move(to place: Int?, keepsAnchor: Bool = false) {
    cursor = count == 0 ? nil : place.map { max(0, min($0, count - 1)) }
    anchor = keepsAnchor ? anchor ?? cursor : cursor
  }

  /// Moves the cursor, and marks the rows from the anchor to it.
  package mutating func extend(
    to place: Int, replacing replaced: Replaced, where canMark: (_ row: Int) -> Bool = { _ in true }
  ) {
    if replaced == .all { marks = [] }
    if replaced == .lastRange { marks.subtract(range) }
    move(to: place, keepsAnchor: true)
    marks.formUnion(range.filter(canMark))
  }

  package mutating func toggle(at place: Int) { marks.formSymmetricDifference([row(at: place)]) }

  /// Marks the rows that show, or clears them if they all are marked. Returns whether it marked.
  @discardableResult
  package mutating func toggleAll(where canMark: (_ row: Int) -> Bool) -> Bool {
    let all = rows.filter(canMark)
    let adds = !marks.isSuperset(of: all)
    adds ? marks.formUnion(all) : marks.subtract(all)
    return adds
  }

  /// The rows from the anchor to the cursor.
  private var range: [Int] {
    guard let anchor, let cursor else { return [] }
    return (min(anchor, cursor)...max(anchor, cursor)).map(row)
  }

  private mutating func reorder(_ new: [Int]?, count: Int) {
    let kept = (cursor: cursorRow, anchor: anchor.map(row))
    (order, self.count) = (new, count)
    cursor = kept.cursor.flatMap(place)
    anchor = kept.anchor.flatMap(place)
  }
}
