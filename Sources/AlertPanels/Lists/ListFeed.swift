import AlertCore

/// Adds rows to a list while it shows. Put it in ``AlertList/feed``, and show the alert in a
/// ``FillingPanel``.
@MainActor
package final class ListFeed: Hashable {
  package enum Phase {
    case reading, complete
    /// It stopped early, at a limit or an error.
    case cutShort
  }

  private(set) var phase: Phase
  /// Whether rows were still to come at first. Such a list keeps one size, whatever it holds.
  let opensUnfinished: Bool
  private(set) var awaitsSelection: Bool
  var onChange: () -> Void = {}
  weak var rows: ListRows?
  private var cells: [String] = []
  private var selected: [Int] = []
  private var ticked: [Int] = []
  private var ending: Phase?

  /// With `awaitsSelection`, a row that is to start chosen is among those to come.
  package init(isComplete: Bool, awaitsSelection: Bool = false) {
    (phase, opensUnfinished) = (isComplete ? .complete : .reading, !isComplete)
    self.awaitsSelection = awaitsSelection
  }

  /// Adds the cells of whole rows. They show with the next frame.
  package func append(_ cells: some Sequence<String>) {
    self.cells += cells
    onChange()
  }

  /// Chooses rows that have just been added, unless the user has made a choice.
  package func select(_ rows: [Int], awaitsMore: Bool) {
    selected += rows
    awaitsSelection = awaitsMore
  }

  /// Marks rows that have just been added, whatever else the user has ticked.
  package func tick(_ rows: [Int]) { ticked += rows }

  package func end(as phase: Phase) {
    (ending, awaitsSelection) = (phase, false)
    onChange()
  }

  /// Hands the list what has come. Returns `nil` if nothing has, and else whether to lay out again.
  func deliver() -> Bool? {
    guard let rows, !cells.isEmpty || ending != nil else { return nil }
    defer {
      rows.state.tick(ticked)
      (cells, selected, ticked, phase, ending) = ([], [], [], ending ?? phase, nil)
    }
    return rows.append(cells, selecting: selected, awaitsMore: awaitsSelection)
  }

  nonisolated package static func == (left: ListFeed, right: ListFeed) -> Bool { left === right }
  nonisolated package func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(self))
  }
}
