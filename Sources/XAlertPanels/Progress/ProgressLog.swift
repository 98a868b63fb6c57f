import XAlertCore
import XAlertSupport

/// The last lines of some output, as a terminal would have left them, in bounded memory.
@MainActor
package final class ProgressLog {
  /// Each has an unfinished line of its own, so that one cannot break into the other's.
  package enum Stream: Int {
    case output, errors
  }

  /// A line that has had no line feed yet.
  private struct OpenLine {
    /// What it held at the last carriage return.
    var earlier: String = ""
    /// What has come since.
    var latest: String = ""

    var isEmpty: Bool { earlier.isEmpty && latest.isEmpty }
    var text: String { latest.written(over: earlier) }
  }

  package static let lineLimit: Int = 10_000
  package static let byteLimit: Int = 1 << 20
  package static let bytesPerLine: Int = 4096
  /// A colour that is never reset lasts for this many lines.
  private static let colourReach: Int = 24

  /// Changes whenever a line does.
  private(set) var edition: Int = 0

  /// The finished lines. The first `dropped` are blanked, and are removed in batches.
  private var lines: [String] = []
  private var dropped: Int = 0
  private var firstNumber: Int = 0
  private var bytes: Int = 0
  private var open: [OpenLine] = [OpenLine(), OpenLine()] { didSet { edition += 1 } }

  /// The lines that it still has, counted from the first that it ever had.
  var numbers: Range<Int> {
    firstNumber..<firstNumber + lines.count - dropped + open.count { !$0.isEmpty }
  }

  /// One of `numbers`. Escape sequences are dropped only here, since few lines are ever seen.
  subscript(number: Int) -> String { raw(number).asShown }

  /// The same, in the colours that a terminal would give it.
  func styled(_ number: Int) -> StyledText {
    let line = raw(number)
    guard !line.holds(byte: 0x08) else { return StyledText(line.asShown) }
    var colours = TerminalStyle()
    for earlier in max(firstNumber, number - ProgressLog.colourReach)..<number {
      if case let text = raw(earlier), text.holds(byte: 0x1B) { _ = colours.apply(to: text) }
    }
    return colours.apply(to: line).printable
  }

  private func raw(_ number: Int) -> String {
    let place = number - firstNumber + dropped
    return place < lines.count
      ? lines[place] : open.filter { !$0.isEmpty }[place - lines.count].text
  }

  func text() -> String { numbers.map { self[$0] }.joined(separator: "\n") }

  /// Sets what `stream` has written since its last line feed or carriage return.
  package func setUnfinished(_ text: String, from stream: Stream) {
    let isShort = text.utf8.count <= ProgressLog.bytesPerLine
    open[stream.rawValue].latest = isShort ? text : text.cut(toBytes: ProgressLog.bytesPerLine)
  }

  package func returnCarriage(of stream: Stream) {
    open[stream.rawValue] = OpenLine(earlier: open[stream.rawValue].text)
  }

  package func endLine(of stream: Stream) {
    let line = open[stream.rawValue].text
    open[stream.rawValue] = OpenLine()
    lines.append(line)
    bytes += line.utf8.count
    while lines.count - dropped > ProgressLog.lineLimit || bytes > ProgressLog.byteLimit {
      bytes -= lines[dropped].utf8.count
      lines[dropped] = ""
      (dropped, firstNumber) = (dropped + 1, firstNumber + 1)
    }
    guard dropped >= ProgressLog.lineLimit else { return }
    lines.removeFirst(dropped)
    dropped = 0
  }

  /// Takes any piece of output.
  func write(_ text: String) {
    var rest = text.utf8[...]
    while !rest.isEmpty {
      let piece = rest.prefix { $0 != 0x0A && $0 != 0x0D }
      let start = open[Stream.output.rawValue].latest
      setUnfinished(start + String(decoding: piece, as: UTF8.self), from: .output)
      rest = rest[piece.endIndex...]
      guard let ending = rest.popFirst() else { return }
      ending == 0x0A ? endLine(of: .output) : returnCarriage(of: .output)
    }
  }
}

extension String {
  fileprivate func cut(toBytes limit: Int) -> String {
    var end = utf8.index(startIndex, offsetBy: limit)
    while UTF8.isContinuation(utf8[end]) { end = utf8.index(before: end) }
    return String(decoding: utf8[..<end], as: UTF8.self) + "…"
  }

  /// The line after this was written over `old` from its start.
  fileprivate func written(over old: String) -> String {
    if isEmpty { return old }
    if old.isEmpty || erasesLine { return self }
    let new = asShown
    let rest = String(old.asShown.unicodeScalars.dropFirst(new.unicodeScalars.count))
    // Its colours stay, unless what it ends with would act on the rest.
    return (self + rest).asShown == new + rest ? self + rest : new + rest
  }

  /// Whether it has the sequence that clears the line, or the rest of it.
  private var erasesLine: Bool {
    utf8.split(separator: 0x1B, omittingEmptySubsequences: false).dropFirst().contains { rest in
      ["[K", "[0K", "[2K"].contains { rest.starts(with: $0.utf8) }
    }
  }

  /// Without escape sequences, and with each backspace carried out.
  fileprivate var asShown: String {
    guard utf8.contains(0x08) else { return printable }
    var (cells, column) = ([Unicode.Scalar](), 0)
    for run in unicodeScalars.split(separator: "\u{8}", omittingEmptySubsequences: false) {
      let text = Array(String(run).printable.unicodeScalars)
      cells.replaceSubrange(column..<Swift.min(cells.count, column + text.count), with: text)
      column = Swift.max(0, column + text.count - 1)
    }
    return String(UnicodeScalarView(cells))
  }
}
