import XAlertSupport

/// The rows that a folder's entries come to, with the cursor and the marks among them.
struct FileList {
  enum Order: Int, CaseIterable {
    case name, size, modified
  }

  /// Which entries show, and in what order.
  struct View: Equatable {
    var mode: FileRequest.Mode = .open
    var order: Order = .name
    var isReversed: Bool = false
    var showsHidden: Bool = false
    var filter: FileFilter?
  }

  var view: View { didSet { if view != oldValue { arrange(keeping: current?.rawName) } } }
  private(set) var entries: [FileEntry] = []
  /// Its rows are places in `entries`.
  private(set) var selection: RowSelection = RowSelection()
  private(set) var query: String = ""
  /// Whether the query is a shell pattern such as `*.pdf`, and no part of a name.
  private(set) var isPattern: Bool = false
  private(set) var hasImages: Bool = false
  /// The paths that were ticked in other folders.
  private(set) var otherTicks: [SystemText]
  /// `rows` before the query and the hiding of dot files.
  private var ordered: [Int] = []

  init(_ view: View, keeping ticks: [SystemText] = []) {
    (self.view, otherTicks) = (view, ticks)
  }

  var rows: [Int] { selection.rows }
  var count: Int { selection.count }
  var cursor: Int? { selection.cursor }
  var marks: Set<Int> { selection.marks }
  var tickCount: Int { marks.count + otherTicks.count }
  var current: FileEntry? { cursor.map { self[$0] } }
  subscript(place: Int) -> FileEntry { entries[selection.row(at: place)] }

  /// What is marked here, in the order shown and then those that the filter hides. With no tick
  /// anywhere, it is what is under the cursor.
  var chosen: [FileEntry] {
    guard tickCount > 0 else { return current.map { [$0] } ?? [] }
    let shown = ordered.filter(marks.contains)
    return (shown + marks.subtracting(shown).sorted()).map { entries[$0] }
  }

  func isMarked(_ place: Int) -> Bool { selection.isMarked(at: place) }
  /// With nothing marked, the row under the cursor counts as chosen.
  func isChosen(_ place: Int) -> Bool { tickCount == 0 ? place == cursor : isMarked(place) }
  func canMark(_ place: Int) -> Bool { isMarkable(selection.row(at: place)) }

  /// The place of the row with this name. Its exact bytes win over another spelling of them.
  /// Replacement marks alone cannot tell two names apart.
  func place(of name: some SystemTextConvertible) -> Int? {
    let name = name.systemText
    let same = (0..<count).filter {
      self[$0].name == name.text || self[$0].rawName.text == name.text
    }
    let isVague = name.text.hasReplacementMark && (same.count > 1 || !name.isText)
    return same.first { self[$0].rawName == name } ?? (isVague ? nil : same.first)
  }

  /// The places of the rows that a script names, if each name has one.
  func places(named names: [String]) -> Set<Int>? {
    let alike = Dictionary(grouping: 0..<count) { self[$0].scriptName }
    let places = names.compactMap { name in
      alike[name]?.first { self[$0].name.hasSameBytes(as: name) } ?? alike[name]?.first
    }
    return places.count == names.count ? Set(places) : nil
  }

  /// Marks the entries that were ticked when `folder`, which it now shows, was left.
  mutating func claimTicks(in folder: SystemText) {
    guard !otherTicks.isEmpty else { return }
    let isRecent = folder == FilePlace.recent
    let own =
      isRecent
      ? Set(otherTicks).intersection(entries.map(\.rawName))
      : Set(otherTicks.filter { FilePath.parent(of: $0) == folder })
    let names = isRecent ? own : Set(own.map(\.headAndLeaf.leaf))
    otherTicks.removeAll(where: own.contains)
    selection.marks.formUnion(entries.indices.filter { names.contains(entries[$0].rawName) })
  }

  /// Takes the folder's entries anew. The cursor and the marks stay on their names.
  mutating func replace(_ new: [FileEntry]) {
    let (name, marked) = (current?.rawName, Set(marks.map { entries[$0].rawName }))
    entries = new
    selection.marks =
      marked.isEmpty ? [] : Set(new.indices.filter { marked.contains(new[$0].rawName) })
    arrange(keeping: name)
  }

  /// Shows the names that hold `text` or fit it as a pattern, and leaves the cursor on none.
  mutating func narrow(to text: String) {
    query = text
    move(to: nil)
    let (folded, showsHidden) = (SearchText.fold(text), view.showsHidden || text.hasPrefix("."))
    // Whoever has typed a name to save under may still want to go elsewhere.
    let keepsFolders = view.mode == .save
    isPattern =
      text.contains(where: "*?".contains) && !entries.contains { $0.offset(of: folded) != nil }
    let rows = ordered.filter { index in
      (showsHidden || !entries[index].isHidden)
        && (text.isEmpty || (keepsFolders && entries[index].isFolder)
          || (isPattern ? entries[index].fits(folded) : entries[index].offset(of: folded) != nil))
    }
    selection.show(rows)
  }

  /// Puts the cursor on the query itself, or else on a name that starts with it, or on the first.
  mutating func guess() {
    if let exact = place(of: query) { return move(to: exact) }
    // A name that is typed in full means that file, even if a filter hides it.
    // Return after a pattern is meant to apply it, and not to take whatever comes first.
    guard !isPattern, !entries.contains(where: { $0.name == query }) else { return }
    let folded = SearchText.fold(query)
    let best = SearchText.closestStart(
      to: query, among: (0..<count).filter { self[$0].offset(of: folded) == 0 },
      isWhole: { self[$0].folded == folded }, text: { self[$0].name })
    move(to: best ?? 0)
  }

  mutating func move(to place: Int?) { selection.move(to: place) }
  mutating func toggle(_ place: Int) { if canMark(place) { selection.toggle(at: place) } }
  mutating func clearMarks() { (selection.marks, otherTicks) = ([], []) }

  mutating func extend(to place: Int) {
    selection.extend(to: place, replacing: .lastRange, where: isMarkable)
  }

  mutating func toggleAll() { selection.toggleAll(where: isMarkable) }

  private var isMarkable: (_ row: Int) -> Bool {
    { [entries, mode = view.mode] in entries[$0].isFolder == (mode == .folder) }
  }

  private mutating func arrange(keeping name: SystemText?) {
    var folders = entries.indices.filter { entries[$0].isFolder }
    var files =
      view.mode == .folder
      ? []
      : entries.indices.filter {
        !entries[$0].isFolder && view.filter?.admits(entries[$0]) != false
      }
    if view.order != .size { sort(&folders) }
    sort(&files)
    ordered = folders + files
    hasImages = files.contains {
      entries[$0].isImage && (view.showsHidden || !entries[$0].isHidden)
    }
    narrow(to: query)
    move(to: name.flatMap { place(of: $0) })
  }

  /// The largest and the newest come first, since those are what people look for.
  private func sort(_ indices: inout [Int]) {
    if view.order != .name {
      let keys = entries.map { (view.order == .size ? $0.size : $0.modified) ?? .min }
      indices.sort { keys[$0] > keys[$1] }
    }
    if view.isReversed { indices.reverse() }
  }
}
