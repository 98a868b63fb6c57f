/// Which of a list's rows pass the filter, which one the cursor is on, and which are chosen.
///
/// A *row* counts from 0 in the list, and a *place* among what shows. Text that was typed as a new
/// item is a row below 0, and shows above the others.
struct ListState {
  /// The list as the caller gave it, and with the user's edits and the rows that have arrived since.
  private(set) var given: AlertList
  private(set) var list: AlertList
  private var editedRows: Set<Int> = []
  /// The cursor's place.
  private(set) var cursor: Int = 0
  private(set) var isEdited: Bool = false
  private var hasChosen: Bool = false
  /// Whether a row that should start chosen has yet to arrive, and the user has made no choice.
  /// Nothing can be answered meanwhile, since that row would change the answer.
  private(set) var awaitsSelection: Bool = false
  /// Whether the cursor of a list of the single style is not yet its choice.
  private(set) var isUnchosen: Bool
  /// The row that the cursor was last put on by anything but the filter.
  private var home: Int = 0
  private var query: String = ""
  private(set) var fuzzy: FuzzyQuery?
  /// The rows that pass, or `nil` for all. A fuzzy filter has `ranking` instead.
  private var matches: [Int]?
  private var ranking: [FuzzyQuery.Match]?
  /// The texts of rows -1, -2 and so on, and those of the rows that show.
  private var newItems: [String] = []
  private var newRows: [Int] = []
  /// The chosen rows. A list of the single style has only its cursor.
  private var marked: Set<Int>
  /// Made on the first key, so that a long list opens as fast as a short one.
  private var index: ListIndex?

  init(_ list: AlertList, awaitsSelection: Bool = false) {
    (given, self.list, self.awaitsSelection) = (list, list, awaitsSelection)
    marked = Set(list.allowsSeveral ? list.selected[...] : list.selected.prefix(1))
    cursor = marked.min() ?? 0
    home = cursor
    isUnchosen = list.startsUnchosen && list.style == .single && marked.isEmpty
  }

  /// A copy to keep. It leaves out the index, which could otherwise not grow in place.
  var snapshot: ListState {
    var copy = self
    copy.index = nil
    return copy
  }

  /// Takes other rows. The cursor, marks and edits follow their rows, which are known by their cells.
  mutating func update(to new: AlertList, query: String) {
    let old = self
    self = ListState(new)
    guard old.isEdited else { return }
    var places: [[String]: Int]?
    func moved(_ row: Int) -> Int? {
      guard row >= 0 else { return new.allowsNew ? row : nil }
      let cells = old.given.cells(ofRow: row)
      if row < new.rowCount, new.cells(ofRow: row) == cells { return row }
      places =
        places
        ?? Dictionary((0..<new.rowCount).map { (new.cells(ofRow: $0), $0) }, uniquingKeysWith: min)
      return places?[cells]
    }
    for row in old.editedRows {
      guard let moved = moved(row) else { continue }
      cursor = moved
      for (column, text) in old.list.cells(ofRow: row).enumerated() {
        edit(column: column, to: text)
      }
    }
    let current = old.cursorRow.flatMap(moved)
    (marked, home, newItems) = (
      Set(old.marked.compactMap(moved)), max(0, current ?? 0), old.newItems
    )
    filter(by: query)
    cursor = current.flatMap(place) ?? cursor
    (hasChosen, isUnchosen) = (old.hasChosen, old.isUnchosen)
  }

  /// Adds whole rows at the end. The cursor stays on its row, wherever a ranking puts that.
  mutating func append(_ cells: [String]) {
    let (first, current) = (list.rowCount, cursorRow)
    list.arrived.append(cells)
    index?.extend(to: list)
    if let fuzzy {
      ranking?.merge(list.matches(for: fuzzy, from: first))
      cursor = current.flatMap(place) ?? 0
    } else if matches != nil {
      if index == nil { index = ListIndex(list) }
      matches? += index?.rows(matching: query, from: first).rows ?? []
    }
  }

  /// Chooses rows that were to start chosen and have now arrived, unless the user was first.
  mutating func preselect(_ rows: [Int], awaitsMore: Bool) {
    guard awaitsSelection else { return }
    awaitsSelection = awaitsMore
    guard let first = rows.min() else { return }
    if !isEdited, marked.isEmpty { (cursor, home) = (first, first) }
    marked.formUnion(list.allowsSeveral ? rows : [first])
  }

  /// Marks rows that have arrived ticked. A radio button does not undo the user's choice.
  mutating func tick(_ rows: [Int]) {
    if list.allowsSeveral {
      marked.formUnion(rows)
    } else if let last = rows.last, !hasChosen {
      marked = [last]
    }
  }

  var count: Int { newRows.count + (ranking?.count ?? matches?.count ?? list.rowCount) }
  var cursorRow: Int? { count > 0 ? row(at: cursor) : nil }
  var chosenCount: Int { list.style == .single ? chosen.count : marked.count }

  /// The chosen rows in the list's order, and then the new ones as they were typed.
  var chosen: [Int] {
    guard list.style != .single else {
      return awaitsSelection || isUnchosen ? [] : cursorRow.map { [$0] } ?? []
    }
    return marked.filter { $0 >= 0 }.sorted() + marked.filter { $0 < 0 }.sorted(by: >)
  }

  /// The place of the row that offers the filter's text, if there is one.
  var typedPlace: Int? { newRows.firstIndex { newItem(inRow: $0) == query } }

  func row(at place: Int) -> Int {
    guard place >= newRows.count else { return newRows[place] }
    let place = place - newRows.count
    return ranking?[place].row ?? matches?[place] ?? place
  }

  func place(of row: Int) -> Int? {
    guard row >= 0 else { return newRows.firstIndex(of: row) }
    let place: Int? =
      if let ranking { ranking.firstIndex { $0.row == row } } else if let matches {
        matches.firstIndex(of: row)
      } else { row < list.rowCount ? row : nil }
    return place.map { $0 + newRows.count }
  }

  func newItem(inRow row: Int) -> String? { row < 0 ? newItems[-1 - row] : nil }
  func item(inRow row: Int) -> String { newItem(inRow: row) ?? list.cell(row: row, column: 0) }

  func isChosen(at place: Int) -> Bool {
    list.style == .single
      ? place == cursor && !awaitsSelection && !isUnchosen : marked.contains(row(at: place))
  }

  /// The cursor goes to the best fuzzy match. With the plain filter it goes to an exact match, else
  /// back to where it was put, else it stays on its row.
  mutating func filter(by query: String) {
    let kept = [home] + (cursorRow.map { $0 < 0 ? [] : [$0] } ?? [])
    (self.query, isEdited, matches, ranking, fuzzy, newRows) = (query, true, nil, nil, nil, [])
    if list.style == .single { awaitsSelection = false }
    if !hasChosen { isUnchosen = list.startsUnchosen && list.style == .single && query.isEmpty }
    var found = 0
    if query.isEmpty {
      found = home
    } else if list.isFuzzy {
      fuzzy = FuzzyQuery(query)
      ranking = fuzzy.map { list.matches(for: $0, from: 0) }
    } else {
      if index == nil { index = ListIndex(list) }
      let result = index?.rows(matching: query)
      matches = result?.rows
      found = result?.exact ?? kept.compactMap(place).first ?? 0
    }
    offerNewItems()
    cursor = count > newRows.count ? newRows.count + found : typedPlace ?? 0
  }

  /// Changes a cell of the row under the cursor.
  mutating func edit(column: Int, to text: String) {
    guard let row = cursorRow, row >= 0 else { return }
    list.setCell(row: row, column: column, to: text)
    editedRows.insert(row)
    index = nil
    noteChoice()
  }

  mutating func firstRow(startingWith query: String) -> Int? {
    if index == nil { index = ListIndex(list) }
    return index?.firstRow(startingWith: query)
  }

  mutating func move(to place: Int) {
    guard count > 0 else { return }
    cursor = max(0, min(place, count - 1))
    (home, isEdited) = (row(at: cursor) < 0 ? home : row(at: cursor), true)
    if list.style == .single { noteChoice() }
  }

  /// Flips the row under the cursor. A radio button only ever goes on.
  mutating func toggle() {
    guard count > 0 else { return }
    noteChoice()
    if !list.allowsSeveral { marked = [] }
    marked.formSymmetricDifference([row(at: cursor)])
  }

  /// Marks the rows between two places, in addition to the marked ones if `adds`.
  mutating func mark(from start: Int, to end: Int, adds: Bool) {
    noteChoice()
    if !adds { marked = [] }
    let places = (min(start, end)..<max(start, end) + 1).clamped(to: 0..<count)
    marked.formUnion(places.map(row))
  }

  /// Marks all the list's rows that pass, or clears them if they all are marked.
  mutating func toggleAll() {
    noteChoice()
    let rows = (newRows.count..<count).map(row)
    marked.isSuperset(of: rows) ? marked.subtract(rows) : marked.formUnion(rows)
  }

  /// Chooses the rows that have these cells, the first column before the others, and drops the
  /// filter. With `addsMissing`, the rest become new items. Returns false, and changes nothing, if
  /// one is missing or there are too many.
  mutating func choose(_ items: [String], addsMissing: Bool) -> Bool {
    guard list.allowsSeveral || items.count == 1 else { return false }
    var (missing, rows) = (Set(items), Set<Int>())
    for column in 0..<list.columnCount {
      for row in 0..<list.rowCount where !missing.isEmpty {
        if missing.remove(list.cell(row: row, column: column)) != nil { rows.insert(row) }
      }
    }
    guard missing.isEmpty || (addsMissing && missing.allSatisfy(ListState.canBeItem)) else {
      return false
    }
    newItems = items.filter { missing.remove($0) != nil }
    newRows = newItems.indices.map { -1 - $0 }
    (marked, home) = (rows.union(newRows), rows.min() ?? 0)
    (query, matches, ranking, fuzzy) = ("", nil, nil, nil)
    cursor = rows.isEmpty ? 0 : newRows.count + home
    noteChoice()
    return true
  }

  private mutating func noteChoice() {
    (isEdited, hasChosen, awaitsSelection, isUnchosen) = (true, true, false, false)
  }

  private static func canBeItem(_ text: String) -> Bool {
    !text.allSatisfy(\.isWhitespace) && !text.contains(where: \.isNewline)
  }

  /// Shows the new items that are marked, and the filter's text unless a row has just that.
  private mutating func offerNewItems() {
    guard list.allowsNew else { return }
    let kept = list.style == .single ? [] : newItems.indices.filter { marked.contains(-1 - $0) }
    for place in newItems.indices { marked.remove(-1 - place) }
    newItems = kept.map { newItems[$0] }
    marked.formUnion(newItems.indices.map { -1 - $0 })
    let (columns, length) = (list.visibleColumns.prefix(1), query.utf8.count)
    let isListed = columns.contains { column in
      (0..<count).contains {
        let cell = list.cell(row: row(at: $0), column: column)
        return cell.utf8.count == length && cell == query
      }
    }
    if ListState.canBeItem(query), !isListed, !newItems.contains(query) { newItems.append(query) }
    newRows = newItems.indices.map { -1 - $0 }
  }
}

extension AlertList {
  fileprivate func matches(for query: FuzzyQuery, from first: Int) -> [FuzzyQuery.Match] {
    let columns = visibleColumns
    return query.matches(among: first..<rowCount) { text(ofRow: $0, in: columns) }
  }
}

extension [FuzzyQuery.Match] {
  /// Adds sorted matches to these sorted ones, from the back, so that the best never move.
  fileprivate mutating func merge(_ others: [Element]) {
    var (own, free) = (count - 1, count + others.count - 1)
    self += others
    for other in others.reversed() {
      while own >= 0, other < self[own] {
        self[free] = self[own]
        (own, free) = (own - 1, free - 1)
      }
      self[free] = other
      free -= 1
    }
  }
}
