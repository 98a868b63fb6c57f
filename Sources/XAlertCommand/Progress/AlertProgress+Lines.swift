import XAlertKit
import XAlertSupport

extension AlertProgress {
  /// Acts on `42`, `42%`, `3/10` or `# label`. Returns whether the line was one of these.
  /// A number past 100% fills the bar, unless the line `mayBeOutput` that was not written for it.
  @discardableResult
  package func apply(_ line: String, mayBeOutput: Bool = false) -> Bool {
    var line = line
    return line.withUTF8 { bytes in
      let text = AlertProgress.trimmed(bytes[...])
      guard let first = text.first else { return false }
      if first == UInt8(ascii: "#") {
        label = AlertProgress.breakingLines(AlertProgress.trimmed(text.dropFirst()))
        return true
      }
      guard first <= UInt8(ascii: "9"), let share = AlertProgress.share(text) else { return false }
      guard share <= 1 || !mayBeOutput else { return false }
      fraction = min(1, share)
      return true
    }
  }

  private static func share(_ text: Bytes) -> Double? {
    guard let slash = text.firstIndex(of: UInt8(ascii: "/")) else {
      return number(text.dropLast(text.last == UInt8(ascii: "%") ? 1 : 0)).map { $0 / 100 }
    }
    guard let done = number(text[..<slash]), let total = number(text[(slash + 1)...]), total > 0
    else { return nil }
    return done / total
  }

  /// `\n` is a line break, and `\\n` is those two characters. Any other backslash stays.
  private static func breakingLines(_ text: Bytes) -> String {
    let backslash = UInt8(ascii: "\\")
    var bytes: [UInt8] = []
    for byte in text {
      if byte == UInt8(ascii: "n"), bytes.last == backslash {
        bytes.removeLast()
        bytes.append(bytes.last == backslash ? byte : 0x0A)
      } else {
        bytes.append(byte)
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private typealias Bytes = Slice<UnsafeBufferPointer<UInt8>>

  private static func trimmed(_ bytes: Bytes) -> Bytes {
    var rest = bytes.drop { $0 <= 0x20 }
    while let last = rest.last, last <= 0x20 { rest = rest.dropLast() }
    return rest
  }

  /// Digits, with a point or a comma before the decimals, since `printf` follows the locale.
  private static func number(_ bytes: Bytes) -> Double? {
    let digits = trimmed(bytes).map { $0 == UInt8(ascii: ",") ? UInt8(ascii: ".") : $0 }
    guard digits.allSatisfy({ (0x30...0x39).contains($0) || $0 == UInt8(ascii: ".") }) else {
      return nil
    }
    return Double(String(decoding: digits, as: UTF8.self)).flatMap { $0.isFinite ? $0 : nil }
  }
}

extension AlertStep {
  private static let marks: [UInt8: State] = [
    UInt8(ascii: " "): .waiting, UInt8(ascii: ">"): .running, UInt8(ascii: "x"): .done,
    UInt8(ascii: "X"): .done, UInt8(ascii: "!"): .failed, UInt8(ascii: "-"): .skipped,
  ]

  /// Reads a line such as `[x] Download`.
  package init?(line: String) {
    var rest = line.utf8.drop { $0 <= 0x20 }
    guard rest.popFirst() == UInt8(ascii: "["), let mark = rest.popFirst(),
      let state = AlertStep.marks[mark], rest.popFirst() == UInt8(ascii: "]"),
      case let label = String(decoding: rest, as: UTF8.self).trimmed, !label.isEmpty
    else { return nil }
    self.init(label, state: state)
  }
}
