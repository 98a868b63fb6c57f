import Glibc
import XAlertCore

/// Bytes that a terminal sent, and that were not valid, travel beside their text as `MarkBytes`.
extension Charset {
  /// Those of the text that `bytes` were decoded to.
  package func markBytes(of bytes: some Sequence<UInt8>, in text: String) -> MarkBytes {
    guard text.hasReplacementMark else { return [:] }
    return Dictionary(uniqueKeysWithValues: zip(0..., replaced(in: Array(bytes))))
  }

  /// The result is the only copy, for a secret's sake.
  package func encode(utf8 text: UnsafeRawBufferPointer, restoring typed: MarkBytes) -> [UInt8] {
    guard !typed.isEmpty else { return encode(utf8: text) }
    var (bytes, start) = ([UInt8](), 0)
    bytes.reserveCapacity(4 * text.count)
    func append(upTo end: Int) {
      var run = encode(utf8: UnsafeRawBufferPointer(rebasing: text[start..<end]))
      bytes += run
      explicit_bzero(&run, run.count)
    }
    for (number, mark) in text.replacementMarks.enumerated() {
      guard let own = typed[number] else { continue }
      append(upTo: mark.lowerBound)
      bytes += own
      start = mark.upperBound
    }
    append(upTo: text.count)
    return bytes
  }

  /// `bytes`, in which the marks that were typed get their own. A wide encoding has no room for them.
  func restoring(_ typed: MarkBytes, in bytes: [UInt8]) -> [UInt8] {
    guard !typed.isEmpty, width == 1 else { return bytes }
    var text = decode(bytes)
    let all = markBytes(of: bytes, in: text).merging(typed) { $1 }
    return text.withUTF8 { encode(utf8: UnsafeRawBufferPointer($0), restoring: all) }
  }
}

extension Collection<UInt8> {
  /// Where the replacement marks are in this UTF-8.
  package var replacementMarks: [Range<Index>] {
    indices.filter { self[$0...].starts(with: "\u{FFFD}".utf8) }.map { $0..<index($0, offsetBy: 3) }
  }
}
