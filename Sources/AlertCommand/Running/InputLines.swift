import AlertSupport
import Glibc
import XAlertKit

/// The rows of a list that is read from stdin. Each may be a file's name, and prints as it came.
package enum InputLines {
  private static let sizeLimit: Int = 32 << 20

  /// Stdin's lines, or none from a terminal. One line past `limit` is enough to refuse the list,
  /// so no more are returned.
  package static func read(limit: Int, keepsBlank: Bool) throws(AlertError) -> [String] {
    guard isatty(STDIN_FILENO) == 0 else { return [] }
    var (bytes, charset) = (try Files.read("-", limit: sizeLimit), Charset.current)
    if let form = TextDecoding.WideForm(of: bytes) {
      (bytes, charset) = (Array(form.decode(bytes).utf8), .utf8)
    }
    var lines: [String] = []
    bytes.withUnsafeBytes { all in
      var start = 0
      while all[start...].starts(with: "\u{FEFF}".utf8) { start += 3 }
      while start < all.count, lines.count <= limit {
        let end = all[start...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? all.count
        let line = UnsafeRawBufferPointer(rebasing: all[start..<end])
        start = end + (end + 1 < all.count && all[end] == 0x0D && all[end + 1] == 0x0A ? 2 : 1)
        if keepsBlank || line.contains(where: { $0 > 0x20 }) { lines.append(charset.decode(line)) }
      }
    }
    return lines
  }
}
