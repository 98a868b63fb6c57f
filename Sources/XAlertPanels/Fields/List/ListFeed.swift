import XAlertCore
import XAlertSupport

/// Adds rows to a list while it shows. Put it in ``AlertList/feed``. However fast rows come, the
/// list takes them in batches.
@MainActor
package final class ListFeed: Hashable, FieldWork {
  package enum Phase {
    case reading, complete
    /// It stopped early, at a limit or an error.
    case cutShort
  }

  private static let batchTime: Duration = .milliseconds(50)

  private(set) var phase: Phase
  /// Whether rows were still to come at first. Such a list keeps one size, whatever it holds.
  let opensUnfinished: Bool
  private(set) var awaitsSelection: Bool
  /// Gives a cell's text the bytes that it came in, by which a script must name it.
  package var rawCell: (_ row: Int, _ column: Int, _ text: String) -> SystemText = {
    SystemText($2)
  }
  weak var rows: ListRows?
  private var cells: [String] = []
  private var selected: [Int] = []
  private var heading: String?
  private var ticked: [Int] = []
  private var ending: Phase?
  private var context: AlertContext?
  private var nextBatch: Duration = .zero

  /// With `awaitsSelection`, a row that is to start chosen is among those to come.
  package init(isComplete: Bool, awaitsSelection: Bool = false) {
    (phase, opensUnfinished) = (isComplete ? .complete : .reading, !isComplete)
    self.awaitsSelection = awaitsSelection
  }

  /// Adds the cells of whole rows. They show with the next frame.
  package func append(_ cells: some Sequence<String>) {
    self.cells += cells
    askForBatch()
  }

  /// Gives a table its titles.
  package func setHeading(_ line: String) {
    heading = line
    askForBatch()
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
    askForBatch()
  }

  var isLoading: Bool { phase == .reading }

  func catchUp(after event: AlertEvent, in context: AlertContext) -> BlockReaction {
    self.context = context
    guard event == .attached || event == .wake, let needsLayout = deliver() else { return .ignored }
    nextBatch = context.now + ListFeed.batchTime
    return needsLayout ? .relayout : .redraw
  }

  func stop() { context = nil }

  private func askForBatch() {
    if let context { context.wake(after: max(.zero, nextBatch - context.now)) }
  }

  /// Hands the list what has come. Returns `nil` if nothing has, and else whether to lay out again.
  private func deliver() -> Bool? {
    guard let rows, !cells.isEmpty || ending != nil || heading != nil else { return nil }
    if let line = heading.take() { rows.state.setHeading(line) }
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

extension AlertList {
  /// Lets scripts name the cells by their bytes, in a list that has all its rows.
  @MainActor package mutating func keepBytes(of cells: [SystemText]) {
    guard !cells.allSatisfy(\.isText) else { return }
    feed = ListFeed(isComplete: true)
    feed?.rawCell = { [columnCount] row, column, _ in
      cells.dropFirst(row * columnCount + column).first ?? ""
    }
  }
}
