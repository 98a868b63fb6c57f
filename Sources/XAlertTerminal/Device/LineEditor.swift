import Glibc
import XAlertPanels
import XAlertSupport

/// Edits lines as a terminal's canonical mode does. The kernel's own cuts a line at 4,095 bytes, and
/// does not tell that someone is typing.
struct LineEditor {
  enum Action {
    case eraseCharacter, eraseWord, eraseLine, endInput
  }

  /// More than any field takes, so that a line which is cut here is still refused as too long.
  private static let lineLimit: Int = Alert.textLimit + 4

  /// What each of the terminal's own keys does.
  var keys: [UInt8: Action] = [:]
  private var echoes: Bool = false
  private var line: [UInt8] = []
  private var unread: [UInt8] = []

  /// Drops what has been typed so far.
  mutating func begin(echoes: Bool) {
    cut(to: 0)
    explicit_bzero(&unread, unread.count)
    (self.echoes, unread) = (echoes, [])
    // Growing would leave a copy of a secret behind.
    line.reserveCapacity(Secret.capacity + 1)
  }

  mutating func add(_ bytes: [UInt8]) { unread += bytes }

  /// Reads on to the end of the next line, or as far as it can. `echo` is what the terminal shows.
  mutating func next() -> (event: TerminalEvent, echo: [UInt8])? {
    var (event, echo, count) = (TerminalEvent.typing, [UInt8](), 0)
    while case .typing = event, count < unread.count {
      let shown = take(unread[count], event: &event)
      if echoes { echo += shown }
      count += 1
    }
    explicit_bzero(&unread, count)
    unread.removeFirst(count)
    return count == 0 ? nil : (event, echo)
  }

  /// Returns what would show it.
  private mutating func take(_ byte: UInt8, event: inout TerminalEvent) -> [UInt8] {
    switch keys[byte] {
    case .eraseCharacter: return erase(from: lastCharacter)
    case .eraseLine: return erase(from: 0)
    case .eraseWord:
      let end = line.lastIndex { $0 != 0x20 } ?? 0
      return erase(from: line[..<end].lastIndex(of: 0x20).map { $0 + 1 } ?? 0)
    case .endInput:
      if line.isEmpty { event = .endOfInput }
      return []
    case nil where byte == 0x0A:
      event = .input(line + [byte])
      cut(to: 0)
      return [0x0D, 0x0A]
    case nil:
      if line.count < LineEditor.lineLimit { line.append(byte) }
      return LineEditor.spelling(of: byte)
    }
  }

  private var lastCharacter: Int {
    let start = line.lastIndex { !Charset.current.isUTF8 || !UTF8.isContinuation($0) }
    return start ?? 0
  }

  /// A line that has been cut stays too long, until all of it is erased.
  private mutating func erase(from start: Int) -> [UInt8] {
    guard line.count < LineEditor.lineLimit || start == 0 else { return [] }
    defer { cut(to: start) }
    guard echoes else { return [] }
    let shown = Charset.current.decode(line[start...].flatMap(LineEditor.spelling))
    return Array(String(repeating: "\u{8} \u{8}", count: Line(shown).width).utf8)
  }

  private mutating func cut(to length: Int) {
    line.withUnsafeMutableBytes { bytes in
      if let base = bytes.baseAddress { explicit_bzero(base + length, bytes.count - length) }
    }
    line.removeLast(line.count - length)
  }

  /// A control character shows as in `^[`.
  private static func spelling(of byte: UInt8) -> [UInt8] {
    byte < 0x20 || byte == 0x7F ? [UInt8(ascii: "^"), byte ^ 0x40] : [byte]
  }
}
