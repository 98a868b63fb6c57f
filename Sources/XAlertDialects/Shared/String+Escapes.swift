import CXAlertGio
import Glibc
import XAlertSupport

extension SystemText {
  /// With C's escapes, such as `\n` and `\303`, replaced. Any other backslash is dropped.
  var unescaped: SystemText { SystemText(bytes: bytes.unescaped) }
}

extension [UInt8] {
  fileprivate var unescaped: [UInt8] {
    // GLib would complain of a backslash at the very end.
    let dangling = reversed().prefix { $0 == UInt8(ascii: "\\") }.count % 2
    return SystemText(taking: g_strcompress(dropLast(dangling).map(CChar.init(bitPattern:)) + [0]))?
      .bytes ?? []
  }
}

extension String {
  /// The same for text that is shown, whose escapes spell UTF-8.
  var unescaped: String { String(decoding: Array(utf8).unescaped, as: UTF8.self) }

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
