import CXAlertGio
import Glibc
import XAlertSupport

extension SystemText {
  /// With C's escapes, such as `\n` and `\303`, replaced. Scripts cut up what is printed with
  /// it, so any other backslash goes too, as it does in GLib.
  var unescaped: SystemText {
    var pieces = text.escapesAndRuns(of: \.isASCII)
    if pieces.last?.text == "\\" { pieces.removeLast() }
    let raw = cut(into: pieces.map(\.text))
    return SystemText(bytes: zip(pieces, raw).flatMap { $0.bytes ?? $1.bytes })
  }
}

extension String {
  /// What may follow a backslash: C's letters, and what scripts escape for the shell's sake.
  /// Before anything else it stays, as in `C:\Users`.
  private static let escapable: Set<Unicode.Scalar> = Set(#"ntrbfv\"'!()?"#.unicodeScalars)

  /// The same for text that is shown, whose escapes spell UTF-8.
  var unescaped: String {
    let pieces = escapesAndRuns(of: String.escapable.contains)
    return String(decoding: pieces.flatMap { $0.bytes ?? Array($0.text.utf8) }, as: UTF8.self)
  }

  /// The text in pieces, of which each escape has the byte that it stands for.
  fileprivate func escapesAndRuns(of isEscapable: (Unicode.Scalar) -> Bool) -> [(
    text: String, bytes: [UInt8]?
  )] {
    var pieces: [(text: String, bytes: [UInt8]?)] = []
    var rest = self[...].unicodeScalars
    while let first = rest.first {
      let digits = rest.dropFirst().prefix(3).prefix { ("0"..."7").contains($0) }.count
      let isLetter = rest.dropFirst().first.map(isEscapable) == true
      let isEscape = first == "\\" && (digits > 0 || isLetter)
      let length = isEscape ? Swift.max(1, digits) : rest.dropFirst().prefix { $0 != "\\" }.count
      let piece = String(rest.prefix(1 + length))
      // One at a time, since a zero would end GLib's result.
      let byte = isEscape ? SystemText(taking: g_strcompress(piece))?.bytes.first ?? 0 : nil
      pieces.append((piece, byte.map { [$0] }))
      rest = rest.dropFirst(1 + length)
    }
    return pieces
  }

  /// The number that the text starts with, or 0, as C programs read one.
  var leadingInteger: Int { strtol(self, nil, 10) }

  /// The text after `prefix`, if it starts with that.
  func after(_ prefix: String) -> String? {
    guard utf8.starts(with: prefix.utf8) else { return nil }
    return String(decoding: utf8.dropFirst(prefix.utf8.count), as: UTF8.self)
  }

  /// The parts between each `separator`, empty ones included.
  func parts(separatedBy separator: Unicode.Scalar) -> [String] {
    unicodeScalars.split(separator: separator, omittingEmptySubsequences: false).map(String.init)
  }
}
