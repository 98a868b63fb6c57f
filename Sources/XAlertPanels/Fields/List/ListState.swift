import XAlertCore

/// Which of a list's rows pass the filter, which one the cursor is on, and which are chosen.
///
/// Rows count from 0 in the list. Text that was typed as a new item is a row below 0, and shows
/// above the others.
struct ListState {
  /// The list as the caller gave it, and with the user's edits and the rows that have arrived since.
  private(set) var given: AlertList
  private(set) var list: AlertList
  private var editedRows: Set<Int> = []
  /// Its cursor is on a row whenever one shows. A list of the single style has no use for its marks.
  private(set) var selection: RowSelection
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
  /// The row that is most like the filter's text, of those that hold no more than it.
  private var exactRow: Int?
  /// Whether the user has moved the cursor or marked a row since the filter changed.
  private var isSteered: Bool = false
  private(set) var fuzzy: FuzzyQuery?
  /// The list's rows that pass, or `nil` for all. A fuzzy filter's come from `ranking`.
  private var matches: [Int]?
  private var ranking: [FuzzyQuery.Match] = []
  /// The texts of rows -1, -2 and so on.
  private var newItems: [String] = []
  /// Made on the first key, so that a long list opens as fast as a short one.
  private var index: ListIndex?
  private var lastSearch: RowSearch?

  init(_ list: AlertList, awaitsSelection: Bool = false) {
    (given, self.list, self.awaitsSelection) = (list, list, awaitsSelection)
    let marks = Set(list.allowsSeveral ? list.selected[...] : list.selected.prefix(1))
    home = marks.min() ?? 0
    selection = RowSelection(count: list.rowCount, cursor: home)
    selection.marks = marks
    isUnchosen = list.startsUnchosen && list.style == .single && marks.isEmpty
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
      selection.move(to: moved)
      for (column, text) in old.list.cells(ofRow: row).enumerated() {
        edit(column: column, to: text)
      }
    }
    let current = old.cursorRow.flatMap(moved)
    selection.marks = Set(old.selection.marks.compactMap(moved))
    (home, newItems) = (max(0, current ?? 0), old.newItems)
    filter(by: query)
    (hasChosen, isUnchosen, isSteered) = (old.hasChosen, old.isUnchosen, old.isSteered)
    guard exactRow == nil || isSteered else { return }
    let (anchor, cursor) = (old.selection.anchor.map(old.row), current.flatMap(place) ?? cursor)
    selection.move(to: anchor.flatMap(moved).flatMap(place) ?? cursor)
    selection.move(to: cursor, keepsAnchor: true)
  }

  /// Adds whole rows at the end. The cursor stays on its row, wherever a ranking puts that,
  /// unless one of them is what was typed and the user has not moved it since.
  mutating func append(_ cells: [String]) {
    let first = list.rowCount
    list.arrived.append(cells)
    list.table?.widen(for: cells)
    index?.extend(to: list)
    let old = exactRow
    if let fuzzy {
      let arrived = list.matches(for: fuzzy, from: first)
      ranking.merge(arrived)
      matches = ranking.map(\.row)
      findExactRow(among: arrived.map(\.row), whole: fuzzy.wholeRows(in: arrived))
    } else if matches != nil {
      let arrived = searchIndex().rows(matching: query, from: first)
      matches? += arrived.rows
      findExactRow(among: arrived.rows, whole: arrived.whole)
    }
    let wanted = exactRow != old && !isSteered ? exactRow : nil
    if wanted != nil { offerNewItems() }
    showMatches()
    selection.move(to: wanted.flatMap(place) ?? cursor, keepsAnchor: wanted == nil)
  }

  mutating func setHeading(_ line: String) { list.table?.setHeading(line) }

  /// Chooses rows that were to start chosen and have now arrived, unless the user was first.
  mutating func preselect(_ rows: [Int], awaitsMore: Bool) {
    guard awaitsSelection else { return }
    awaitsSelection = awaitsMore
    guard let first = rows.min() else { return }
    if !isEdited, selection.marks.isEmpty {
      home = first
      selection.move(to: first)
    }
    selection.marks.formUnion(list.allowsSeveral ? rows : [first])
  }

  /// Marks rows that have arrived ticked. A radio button does not undo the user's choice.
  mutating func tick(_ rows: [Int]) {
    if list.allowsSeveral {
      selection.marks.formUnion(rows)
    } else if let last = rows.last, !hasChosen {
      selection.marks = [last]
    }
  }

  var count: Int { selection.count }
  var cursor: Int { selection.cursor ?? 0 }
  var cursorRow: Int? { selection.cursorRow }
  var chosenCount: Int { list.style == .single ? chosen.count : selection.marks.count }

  /// The chosen rows in the list's order, and then the new ones as they were typed.
  var chosen: [Int] {
    guard list.style != .single else {
      return awaitsSelection || isUnchosen ? [] : cursorRow.map { [$0] } ?? []
    }
    return selection.marks.filter { $0 >= 0 }.sorted()
      + selection.marks.filter { $0 < 0 }.sorted(by: >)
  }

  /// The place of the row that offers the filter's text, if there is one.
  var typedPlace: Int? { newItems.firstIndex(of: query) }

  func row(at place: Int) -> Int { selection.row(at: place) }
  func place(of row: Int) -> Int? { selection.place(of: row) }
  func newItem(inRow row: Int) -> String? { row < 0 ? newItems[-1 - row] : nil }
  func cells(ofRow row: Int) -> [String] {
    newItem(inRow: row).map { [$0] } ?? list.cells(ofRow: row)
  }
  func item(inRow row: Int) -> String { newItem(inRow: row) ?? list.cell(row: row, column: 0) }

  func isChosen(at place: Int) -> Bool {
    list.style == .single
      ? place == cursor && !awaitsSelection && !isUnchosen : selection.isMarked(at: place)
  }

  /// The cursor goes to an exact match, or else to the best fuzzy one. The plain filter instead takes
  /// it back to where it was put, or else leaves it on its row.
  mutating func filter(by query: String) {
    var wanted = [home] + (cursorRow.map { $0 < 0 ? [] : [$0] } ?? [])
    (self.query, isEdited, matches, ranking, fuzzy) = (query, true, nil, [], nil)
    if list.style == .single { awaitsSelection = false }
    if !hasChosen { isUnchosen = list.startsUnchosen && list.style == .single && query.isEmpty }
    (exactRow, isSteered) = (nil, false)
    var whole: [Int] = []
    if !query.isEmpty, list.isFuzzy {
      let fuzzy = FuzzyQuery(query)
      (self.fuzzy, ranking, wanted) = (fuzzy, list.matches(for: fuzzy, from: 0), [])
      (matches, whole) = (ranking.map(\.row), fuzzy.wholeRows(in: ranking))
    } else if !query.isEmpty {
      let found = searchIndex().rows(matching: query)
      (matches, whole) = (found.rows, found.whole)
    }
    findExactRow(among: matches ?? [], whole: whole)
    offerNewItems()
    showMatches()
    let found = (exactRow.map { [$0] } ?? wanted).compactMap(place).first ?? newItems.count
    selection.move(to: count > newItems.count ? found : typedPlace ?? 0)
  }

  /// Changes a cell of the row under the cursor.
  mutating func edit(column: Int, to text: String) {
    guard let row = cursorRow, row >= 0 else { return }
    list.setCell(row: row, column: column, to: text)
    editedRows.insert(row)
    (index, lastSearch) = (nil, nil)
    noteChoice()
  }

  mutating func bestRow(startingWith query: String) -> Int? {
    searchIndex().bestRow(startingWith: query, in: list)
  }

  /// With Shift, it marks the range from the anchor. Where marks are highlights, they go with the
  /// cursor unless Ctrl is down.
  mutating func move(to place: Int, modifiers: KeyModifiers = []) {
    guard count > 0 else { return }
    isSteered = true
    let extends = modifiers.contains(.shift) && list.allowsSeveral
    let replaces = list.style == .multiple && !modifiers.contains(.control)
    if !extends { selection.move(to: place) }
    if extends || replaces { selection.extend(to: place, replacing: replaces ? .all : .nothing) }
    (home, isEdited) = (row(at: cursor) < 0 ? home : row(at: cursor), true)
    if list.style == .single || extends || replaces { noteChoice() }
  }

  /// Flips the row under the cursor, and starts a range there. A radio button only ever goes on.
  mutating func toggle() {
    guard count > 0 else { return }
    noteChoice()
    if !list.allowsSeveral { selection.marks = [] }
    selection.toggle(at: cursor)
    selection.move(to: cursor)
  }

  /// Marks all the list's rows that pass, or clears them if they all are marked.
  mutating func toggleAll() {
    noteChoice()
    selection.toggleAll { $0 >= 0 }
  }

  /// Chooses the rows that have these cells, the first column before the others, and drops the
  /// filter. With `addsMissing`, the rest become new items. Returns false, and changes nothing, if
  /// one is missing or there are too many.
  @MainActor mutating func choose(_ items: [String], addsMissing: Bool) -> Bool {
    guard list.allowsSeveral || items.count == 1 else { return false }
    var search = lastSearch.take().flatMap { $0.names == items ? $0 : nil } ?? RowSearch(for: items)
    search.extend(to: list)
    lastSearch = search
    guard !search.isVague else { return false }
    let rows = Set(items.compactMap(search.row))
    var missing = Set(items.filter { search.row(named: $0) == nil })
    // A script's name for invalid bytes is no text to make an item of.
    if missing.contains(where: { $0.hasReplacementMark && $0.mentions("\\x") }) { return false }
    guard missing.isEmpty || (addsMissing && missing.allSatisfy(ListState.canBeItem)) else {
      return false
    }
    newItems = items.filter { missing.remove($0) != nil }
    (selection.marks, home) = (rows.union(newRows), rows.min() ?? 0)
    (query, matches, ranking, fuzzy) = ("", nil, [], nil)
    showMatches()
    selection.move(to: rows.isEmpty ? 0 : newItems.count + home)
    noteChoice()
    return true
  }

  private var newRows: [Int] { newItems.indices.map { -1 - $0 } }

  /// Weighs rows that pass the filter against the best so far. `whole` are those that hold no more
  /// than its text. In a table, a row also does if one of its cells is that text.
  private mutating func findExactRow(among rows: [Int], whole: [Int]) {
    let (list, query, columns) = (list, query, list.visibleColumns)
    let known = exactRow.map { [$0] } ?? []
    exactRow = SearchText.closest(to: query, among: known + whole) {
      list.text(ofRow: $0, in: columns)
    }
    guard columns.count > 1, whole.isEmpty else { return }
    var best = columns.count
    for row in known + rows where best > 0 {
      guard let place = list.place(of: query, inRow: row, among: columns), place < best else {
        continue
      }
      (exactRow, best) = (row, place)
    }
  }

  private mutating func showMatches() {
    guard matches != nil || !newItems.isEmpty else {
      return selection.showAll(count: list.rowCount)
    }
    let passing = matches ?? Array(0..<list.rowCount)
    selection.show(newItems.isEmpty ? passing : newRows + passing)
  }

  private mutating func searchIndex() -> ListIndex {
    let index = index ?? ListIndex(list)
    self.index = index
    return index
  }

  private mutating func noteChoice() {
    (isEdited, hasChosen, awaitsSelection, isUnchosen) = (true, true, false, false)
    isSteered = true
  }

  private static func canBeItem(_ text: String) -> Bool {
    !text.allSatisfy(\.isWhitespace) && !text.contains(where: \.isNewline)
  }

  /// Shows the new items that are marked, and the filter's text unless a row has just that.
  private mutating func offerNewItems() {
    guard list.allowsNew else { return }
    let kept =
      list.style == .single ? [] : newItems.indices.filter { selection.marks.contains(-1 - $0) }
    selection.marks.subtract(newRows)
    newItems = kept.map { newItems[$0] }
    selection.marks.formUnion(newRows)
    let (columns, length) = (list.visibleColumns.prefix(1), query.utf8.count)
    let isListed = columns.contains { column in
      (matches ?? []).contains {
        let cell = list.shownCell(row: $0, column: column)
        return cell.utf8.count == length && cell == query
      }
    }
    if ListState.canBeItem(query), !isListed, !newItems.contains(query) { newItems.append(query) }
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
