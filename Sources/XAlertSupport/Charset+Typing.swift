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

  /// `bytes`, which stand for `text`, with their own for the marks in `typed`. A wide encoding has
  /// no room for them.
  func restoring(_ typed: MarkBytes, in bytes: [UInt8], of text: String) -> [UInt8] {
    guard !typed.isEmpty, width == 1 else { return bytes }
    var (text, known) = (text, markBytes(of: bytes, in: text))
    // Invalid bytes that an edit has brought together may be valid, and then have no marks.
    if known.count != text.unicodeScalars.count(where: { $0 == Charset.replacement }) {
      known = [:]
    }
    let all = known.merging(typed) { $1 }
    guard all != known else { return bytes }
    return text.withUTF8 { encode(utf8: UnsafeRawBufferPointer($0), restoring: all) }
  }

  /// The first character of `text` that the encoding lacks. A replacement mark stands for bytes.
  package func firstLacking(in text: String) -> Unicode.Scalar? {
    let rest = text.unicodeScalars.filter { $0 != Charset.replacement }
    var (bytes, lacking): ([UInt8], Unicode.Scalar?) = ([], nil)
    Array(String(rest).utf8).withUnsafeBytes { input in
      Converter(from: "UTF-8", to: name).convert(input, into: &bytes) { refused, _ in
        lacking = String(decoding: refused.prefix(4), as: UTF8.self).unicodeScalars.first
        return refused.count
      }
    }
    return lacking
  }
}

extension Collection<UInt8> {
  /// Where the replacement marks are in this UTF-8.
  package var replacementMarks: [Range<Index>] {
    indices.filter { self[$0...].starts(with: "\u{FFFD}".utf8) }.map { $0..<index($0, offsetBy: 3) }
  }
}
