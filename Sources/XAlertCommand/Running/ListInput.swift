import Glibc
import XAlertKit
import XAlertSupport

/// The cells of a list that come from stdin: first those that are at hand, and then the rest as they
/// arrive. Every batch is of whole rows.
@MainActor
package final class ListInput {
  package enum Problem: Error, CustomStringConvertible {
    case tooManyRows, tooLarge

    package var description: String {
      switch self {
      case .tooManyRows: "the list is longer than the limit of 1,000,000 items; give fewer"
      case .tooLarge: "standard input is larger than the limit of 128 MiB; give fewer items"
      }
    }
  }

  private static let sizeLimit: Int = 128 << 20
  private static let setPipeSize: Int32 = 1031
  /// How long a writer may keep the first picture waiting.
  private static let patience: Duration = .milliseconds(100)
  /// A writer earns another millisecond with this many bytes, since a flood soon ends or is refused.
  private static let bytesPerMillisecond: Int = 100_000

  package private(set) var hasEnded: Bool = false
  /// How many cells have been read.
  package private(set) var count: Int = 0
  private let descriptor: Int32
  private let columnCount: Int
  private let keepsBlank: Bool
  private let rowLimit: Int
  private var splitter: LineSplitter = LineSplitter(limit: .max)
  private var cells: [String] = []
  /// The cells whose bytes are not valid text, by their place.
  private var originals: [Int: SystemText] = [:]
  private var size: Int = 0
  /// For each run of blank lines that were left out: the cell after it, and how many so far.
  private var gaps: [(cell: Int, total: Int)] = []
  private var watch: AlertTimer?

  package init(
    descriptor: Int32 = STDIN_FILENO, columnCount: Int = 1, keepsBlank: Bool = false,
    rowLimit: Int = 1_000_000
  ) {
    (self.descriptor, self.columnCount) = (descriptor, columnCount)
    (self.keepsBlank, self.rowLimit) = (keepsBlank, rowLimit)
  }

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

  /// Blocks to read the cells for the first picture: all of a file or a quick pipe, and none from
  /// a terminal. With `waitsForEnd`, all of a slow pipe too.
  package func readStart(waitsForEnd: Bool = false) throws(AlertError) -> [String] {
    hasEnded = isatty(descriptor) != 0
    var facts = stat()
    fstat(descriptor, &facts)
    // The wrong end of a pipe never becomes readable, but a read says so at once.
    let isStream =
      [S_IFIFO, S_IFSOCK].contains(facts.st_mode & S_IFMT)
      && fcntl(descriptor, F_GETFL) & O_ACCMODE != O_WRONLY
    // A roomy pipe lets the writer run on while a frame is painted.
    _ = fcntl(descriptor, ListInput.setPipeSize, 1 << 20)
    var waited = Duration.zero
    while !hasEnded {
      if !isStream || Pipe.isReady(descriptor, within: waitsForEnd ? -1 : 0) {
        try readOnce()
        continue
      }
      let earned = Duration.milliseconds(size / ListInput.bytesPerMillisecond)
      guard waitsForEnd || waited < ListInput.patience + earned else { break }
      let start = DispatchClock.main.now
      _ = Pipe.isReady(descriptor, within: 10)
      waited += DispatchClock.main.now - start
    }
    return takeRows()
  }

  /// Reads the rest from the event loop. `onEnd` gets the limit or the error that cut it short.
  package func readRest(
    onCells: @escaping @MainActor ([String]) -> Void,
    onEnd: @escaping @MainActor (AlertError?) -> Void
  ) {
    guard !hasEnded else { return }
    watch = DispatchClock.main.watch(descriptor) { [self] in
      guard !hasEnded, Pipe.isReady(descriptor) else { return }
      var failure: AlertError?
      do throws(AlertError) { try readOnce() } catch { failure = error }
      onCells(takeRows())
      guard hasEnded || failure != nil else { return }
      stop()
      onEnd(failure)
    }
  }

  /// Reads no more, and lets go of the pipe so that its writer ends too.
  package func stop() {
    hasEnded = true
    guard let watch else { return }
    watch.cancel()
    self.watch = nil
    // The number stays taken, or a later file would pass for stdin.
    let nothing = open("/dev/null", O_RDONLY)
    dup2(nothing, descriptor)
    close(nothing)
  }

  private func readOnce() throws(AlertError) {
    var result = 0
    let bytes = [UInt8](unsafeUninitializedCapacity: 1 << 17) { buffer, length in
      result = read(descriptor, buffer.baseAddress, buffer.count)
      length = max(0, result)
    }
    if result < 0, errno == EAGAIN || errno == EINTR { return }
    if result < 0 { throw Files.unreadable("-") }
    (size, hasEnded) = (size + result, result == 0)
    guard size <= ListInput.sizeLimit else { throw .invalid(Problem.tooLarge.description) }
    var (new, isOver) = ([String](), false)
    let (first, room, keepsBlank) = (count, rowLimit * columnCount - count, keepsBlank)
    func take(_ line: SystemText) {
      let place = first + new.count
      if !keepsBlank, !line.text.utf8.contains(where: { $0 > 0x20 }) {
        return skipLine(before: place)
      }
      guard new.count < room else { return isOver = true }
      if !line.isText { originals[place] = line }
      new.append(line.text)
    }
    try splitter.add(bytes[...], onLine: take)
    if hasEnded { splitter.end(onLine: take) }
    cells += new
    count += new.count
    if isOver { throw .invalid(Problem.tooManyRows.description) }
  }

  private func skipLine(before cell: Int) {
    let total = (gaps.last?.total ?? 0) + 1
    if gaps.last?.cell == cell { gaps.removeLast() }
    gaps.append((cell, total))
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
