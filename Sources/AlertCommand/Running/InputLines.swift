import AlertSupport
import Glibc
import XAlertKit

/// Cuts the input of a list into lines, a piece at a time. Each may be a file's name, and prints as
/// it came. Unlike `LineSplitter` it takes all that a whole file may be: UTF-32, UTF-16 with no
/// mark, and lines of any length.
package struct InputLines {
  package typealias Line = (text: String, isBlank: Bool)

  /// The first bytes, until they tell the encoding. Later, those of a wide line that is not whole.
  private var undecoded: [UInt8] = []
  private var knowsEncoding: Bool = false
  private var wide: (form: TextDecoding.WideForm, breaks: [[UInt8]])?
  /// The start of a line whose end has not come.
  private var partial: [UInt8] = []
  private var isFirstLine: Bool = true
  private var followsReturn: Bool = false

  package init() {}

  /// Hands on each line that `bytes` complete. The last piece also ends a line that has no break.
  package mutating func add(_ bytes: [UInt8], isLast: Bool, onLine: (Line) -> Void) {
    let (text, charset) = (narrowed(bytes, isLast: isLast), wide == nil ? Charset.current : .utf8)
    func emit(_ line: UnsafeRawBufferPointer) {
      var line = line
      while isFirstLine, line.starts(with: "\u{FEFF}".utf8) { line = .init(rebasing: line[3...]) }
      isFirstLine = false
      onLine((charset.decode(line), !line.contains { $0 > 0x20 }))
    }
    func emitPartial() {
      let line = partial
      partial = []
      line.withUnsafeBytes(emit)
    }
    text.withUnsafeBytes { all in
      guard let base = all.baseAddress else { return }
      func find(_ byte: Int32, from start: Int) -> Int {
        memchr(base + start, byte, all.count - start).map { UnsafeRawPointer($0) - base }
          ?? all.count
      }
      var (start, feed, carriage) = (0, -1, -1)
      while start < all.count {
        if feed < start { feed = find(0x0A, from: start) }
        if carriage < start { carriage = find(0x0D, from: start) }
        let end = min(feed, carriage)
        let line = UnsafeRawBufferPointer(rebasing: all[start..<end])
        if end == all.count || !partial.isEmpty {
          partial += line
          if end < all.count { emitPartial() }
        } else if !(followsReturn && feed == start) {
          emit(line)
        }
        (start, followsReturn) = (end + 1, end < all.count && end == carriage)
      }
    }
    if isLast, !partial.isEmpty, !(isFirstLine && partial.elementsEqual("\u{FEFF}".utf8)) {
      emitPartial()
    }
  }

  /// `bytes` as they are, or for UTF-16 and UTF-32, the lines that are now whole in UTF-8.
  private mutating func narrowed(_ bytes: [UInt8], isLast: Bool) -> [UInt8] {
    if knowsEncoding, wide == nil { return bytes }
    let searched = knowsEncoding ? undecoded.count : 0
    undecoded += bytes
    if !knowsEncoding {
      let isNarrow = undecoded.count > 1 && undecoded.allSatisfy { $0 > 0 && $0 < 0xFE }
      guard isLast || undecoded.count >= 4 || isNarrow else { return [] }
      knowsEncoding = true
      let sample = isLast ? undecoded : Array(undecoded.prefix(undecoded.count & ~1))
      wide = TextDecoding.WideForm(of: sample).map { ($0, InputLines.breaks(in: $0)) }
    }
    var end = undecoded.count
    if let breaks = wide?.breaks, let width = breaks.first?.count, !isLast {
      let ends = stride(from: end - end % width, to: searched, by: -width)
      end = ends.first { end in breaks.contains { undecoded[end - width..<end] == $0[...] } } ?? 0
    }
    let whole = Array(undecoded[..<end])
    undecoded.removeFirst(end)
    return wide.map { Array($0.form.decode(whole).utf8) } ?? whole
  }

  /// How `form` writes LF and CR.
  private static func breaks(in form: TextDecoding.WideForm) -> [[UInt8]] {
    [0x0A, 0x0D].flatMap { (byte: UInt8) -> [[UInt8]] in
      [[byte, 0], [0, byte], [byte, 0, 0, 0], [0, 0, 0, byte]].filter {
        form.decode($0).utf8.elementsEqual([byte])
      }
    }
  }
}
