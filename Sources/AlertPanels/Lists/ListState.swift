/// Which of a list's rows pass the filter, which one the cursor is on, and which are chosen.
struct ListState {
  /// The list as the caller gave it, and with the user's edits.
  private(set) var given: AlertList
  private(set) var list: AlertList
  private var editedRows: Set<Int> = []
  /// The cursor's place among the rows that pass.
  private(set) var cursor: Int = 0
  private(set) var isEdited: Bool = false
  /// The row that the cursor was last put on by anything but the filter.
  private var home: Int = 0
  /// The rows that pass, or `nil` for all.
  private var matches: [Int]?
  /// The chosen rows. A list of the single style has only its cursor.
  private var marked: Set<Int>
  /// Made on the first key, so that a long list opens as fast as a short one.
  private var index: ListIndex?

  init(_ list: AlertList) {
    (given, self.list) = (list, list)
    marked = Set(list.allowsSeveral ? list.selected[...] : list.selected.prefix(1))
    cursor = marked.min() ?? 0
    home = cursor
  }

  /// Takes other rows. The cursor, marks and edits follow their rows, which are known by their cells.
  mutating func update(to new: AlertList, query: String) {
    let old = self
    self = ListState(new)
    guard old.isEdited else { return }
    var places: [[String]: Int]?
    func place(of row: Int) -> Int? {
      let cells = old.given.cells(ofRow: row)
      if row < new.rowCount, new.cells(ofRow: row) == cells { return row }
      places =
        places
        ?? Dictionary((0..<new.rowCount).map { (new.cells(ofRow: $0), $0) }, uniquingKeysWith: min)
      return places?[cells]
    }
    for row in old.editedRows {
      guard let moved = place(of: row) else { continue }
      cursor = moved
      for (column, text) in old.list.cells(ofRow: row).enumerated() {
        edit(column: column, to: text)
      }
    }
    let current = old.count > 0 ? place(of: old.row(at: old.cursor)) : nil
    (marked, home) = (Set(old.marked.compactMap(place)), current ?? 0)
    filter(by: query)
    cursor = current.flatMap { matches?.firstIndex(of: $0) } ?? cursor
  }

  var count: Int { matches?.count ?? list.rowCount }
  var chosenCount: Int { list.style == .single ? min(1, count) : marked.count }
  var chosen: [Int] { list.style != .single ? marked.sorted() : count > 0 ? [row(at: cursor)] : [] }

  func row(at place: Int) -> Int { matches?[place] ?? place }

  func isChosen(at place: Int) -> Bool {
    list.style == .single ? place == cursor : marked.contains(row(at: place))
  }

  /// The cursor goes to an exact match, else back to where it was put, else it stays on its row.
  mutating func filter(by query: String) {
    isEdited = true
    guard !query.isEmpty else {
      (cursor, matches) = (home, nil)
      return
    }
    if index == nil { index = ListIndex(list) }
    guard let found = index?.rows(matching: query) else { return }
    let kept = count > 0 ? [home, row(at: cursor)] : [home]
    cursor = found.exact ?? kept.compactMap { found.rows.firstIndex(of: $0) }.first ?? 0
    matches = found.rows
  }

  /// Changes a cell of the row under the cursor.
  mutating func edit(column: Int, to text: String) {
    guard count > 0 else { return }
    list.cells += Array(repeating: "", count: list.rowCount * list.columnCount - list.cells.count)
    list.cells[row(at: cursor) * list.columnCount + column] = text
    editedRows.insert(row(at: cursor))
    (index, isEdited) = (nil, true)
  }

  mutating func firstRow(startingWith query: String) -> Int? {
    if index == nil { index = ListIndex(list) }
    return index?.firstRow(startingWith: query)
  }

  mutating func move(to place: Int) {
    guard count > 0 else { return }
    cursor = max(0, min(place, count - 1))
    (home, isEdited) = (row(at: cursor), true)
  }

  /// Flips the row under the cursor. A radio button only ever goes on.
  mutating func toggle() {
    guard count > 0 else { return }
    isEdited = true
    if !list.allowsSeveral { marked = [] }
    marked.formSymmetricDifference([row(at: cursor)])
  }

  /// Marks the rows between two places, in addition to the marked ones if `adds`.
  mutating func mark(from start: Int, to end: Int, adds: Bool) {
    if !adds { marked = [] }
    let places = (min(start, end)..<max(start, end) + 1).clamped(to: 0..<count)
    marked.formUnion(places.map(row))
  }

  /// Marks all rows that pass, or clears them if they all are marked.
  mutating func toggleAll() {
    isEdited = true
    let rows = (0..<count).map(row)
    marked.isSuperset(of: rows) ? marked.subtract(rows) : marked.formUnion(rows)
  }

  /// Chooses the rows that have these cells, the first column before the others, and drops the
  /// filter. Returns false, and changes nothing, if one is missing or there are too many.
  mutating func choose(_ items: [String]) -> Bool {
    guard list.allowsSeveral || items.count == 1 else { return false }
    var (missing, rows) = (Set(items), Set<Int>())
    for column in 0..<list.columnCount {
      for row in 0..<list.rowCount where !missing.isEmpty {
        if missing.remove(list.cell(row: row, column: column)) != nil { rows.insert(row) }
      }
    }
    guard missing.isEmpty else { return false }
    (marked, matches, cursor) = (rows, nil, rows.min() ?? 0)
    (home, isEdited) = (cursor, true)
    return true
  }
}
