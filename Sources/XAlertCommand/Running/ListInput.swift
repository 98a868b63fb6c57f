import Glibc
import XAlertKit
import XAlertSupport

/// The cells of a list, from the command line or else from stdin: first those that are at hand, and
/// then the rest as they arrive. Every batch is of whole rows.
@MainActor
package final class ListInput {
  private static let sizeLimit: Int = 128 << 20
  /// How long a writer may keep the first picture waiting.
  private static let patience: Duration = .milliseconds(100)
  /// A writer earns another millisecond with this many bytes, since a flood soon ends or is refused.
  private static let bytesPerMillisecond: Int = 100_000

  /// How many cells have come, any past the limit too.
  private(set) var count: Int = 0
  /// The first line, if that is no cell and has come.
  private(set) var heading: String?
  private let hasHeading: Bool
  private let columnCount: Int
  private let cellLimit: Int
  private var reader: LineReader?
  private var cells: [String] = []
  /// The cells whose bytes are not valid text, by their place.
  private var originals: [Int: SystemText] = [:]
  /// For each run of blank lines that were left out: the cell after it, and how many so far.
  private var gaps: [(cell: Int, total: Int)] = []

  /// With none `given`, it reads `descriptor`, unless that is a terminal.
  package init(
    _ given: [SystemText] = [], descriptor: Int32 = STDIN_FILENO, columnCount: Int = 1,
    keepsBlank: Bool = false, rowLimit: Int = 1_000_000, hasHeading: Bool = false,
    endsAtZero: Bool = false
  ) {
    (self.columnCount, cellLimit) = (columnCount, rowLimit * columnCount)
    self.hasHeading = hasHeading
    given.forEach(add)
    guard given.isEmpty, isatty(descriptor) == 0 else { return }
    let splitter = LineSplitter(limit: .max, endsAtZero: endsAtZero)
    reader = LineReader(descriptor, splitter: splitter) { [unowned self] in
      guard $1 != .lineFeedAfterReturn else { return }
      let isHeading = hasHeading && heading == nil
      keepsBlank || isHeading || $0.text.utf8.contains { $0 > 0x20 } ? add($0) : skipLine()
    }
  }

  package var hasEnded: Bool { reader?.hasEnded ?? true }

  /// The line of the input, from 0, that a cell came from.
  package func line(ofCell cell: Int) -> Int {
    var (low, high) = (0, gaps.count)
    while low < high {
      let middle = (low + high) / 2
      if gaps[middle].cell <= cell { low = middle + 1 } else { high = middle }
    }
    return cell + (low > 0 ? gaps[low - 1].total : 0)
  }

  /// The cell at `place`, whose text is `text`, with the bytes that it came in.
  package func cell(at place: Int, showing text: String) -> SystemText {
    originals[place] ?? SystemText(text)
  }

  /// Blocks to read the cells for the first picture: all of a file or a quick pipe. With
  /// `waitsForEnd`, all of a slow pipe too.
  package func readStart(waitsForEnd: Bool = false) throws(AlertError) -> [String] {
    var waited = Duration.zero
    while let reader, !reader.hasEnded {
      if reader.readIfReady(within: waitsForEnd ? -1 : 0) {
        try checkLimits()
        continue
      }
      let earned = Duration.milliseconds(reader.size / ListInput.bytesPerMillisecond)
      guard waitsForEnd || waited < ListInput.patience + earned else { break }
      let start = DispatchClock.main.now
      _ = Pipe.isReady(reader.descriptor, within: 10)
      waited += DispatchClock.main.now - start
    }
    if let failure = reader?.failure { throw failure }
    return takeRows()
  }

  /// Reads the rest from the event loop. `onEnd` gets the limit or the error that cut it short.
  package func readRest(
    onCells: @escaping @MainActor ([String]) -> Void,
    onEnd: @escaping @MainActor (AlertError?) -> Void
  ) {
    guard let reader, !reader.hasEnded else { return }
    reader.onRead = { [self] () throws(AlertError) in
      onCells(takeRows())
      try checkLimits()
    }
    reader.start { [self] in
      stop()
      onEnd($0)
    }
  }

  /// The job that shows `dialog`, and gives `add` what is still to come for the `feed` of its list.
  /// `checkWhole` judges the input once all of it has come. An error closes the alert.
  package func job(
    _ dialog: some Job, feeding feed: ListFeed,
    checkWhole: @escaping @MainActor () -> AlertError? = { nil },
    add: @escaping @MainActor ([String]) -> Void
  ) -> any Job {
    guard !hasEnded else { return dialog }
    return ClosureJob { [self] presenter, finish in
      dialog.start(presenter) { [self] exit in
        stop()
        finish(exit)
      }
      readRest(onCells: add) { [self] failure in
        if let failure, count > 0 {
          // The user may be in the middle of choosing, and can still take what has come.
          Output.warn(failure)
          feed.end(as: .cutShort)
        } else if let error = failure ?? checkWhole() {
          finish(Exit(error))
        } else {
          feed.end(as: .complete)
        }
      }
    }
  }

  /// Reads no more, and lets go of the pipe so that its writer ends too.
  private func stop() {
    guard let reader else { return }
    reader.stop()
    // The number stays taken, or a later file would pass for stdin.
    let nothing = open("/dev/null", O_RDONLY)
    dup2(nothing, reader.descriptor)
    close(nothing)
  }

  private func add(_ cell: SystemText) {
    if hasHeading, heading == nil {
      heading = cell.text
      return skipLine()
    }
    defer { count += 1 }
    guard count < cellLimit else { return }
    if !cell.isText { originals[count] = cell }
    cells.append(cell.text)
  }

  private func skipLine() {
    let total = (gaps.last?.total ?? 0) + 1
    if gaps.last?.cell == count { gaps.removeLast() }
    gaps.append((count, total))
  }

  private func checkLimits() throws(AlertError) {
    if reader?.size ?? 0 > ListInput.sizeLimit { throw .command(.inputTooLarge) }
    if count > cellLimit { throw .command(.tooManyItems) }
  }

  /// The rows that are whole. At the end, a short last one is filled with empty cells.
  private func takeRows() -> [String] {
    while hasEnded, !cells.count.isMultiple(of: columnCount) { cells.append("") }
    var rows = Array(cells.suffix(cells.count % columnCount))
    swap(&rows, &cells)
    rows.removeLast(cells.count)
    return rows
  }
}
