import CXAlertPango
import XAlertSupport

/// A file of `[groups]` and `key=value` lines, as the desktop keeps its settings in.
package final class KeyFile {
  /// Takes the keys that have no group of their own.
  private static let noGroup: String = "[-]\n"

  private let file: OpaquePointer? = g_key_file_new()

  /// GLib refuses a whole file for one line, such as KDE's `[Colors][Inactive]`. Those are left out.
  package init(_ text: String) {
    guard !load(text) else { return }
    let lines = text.split { $0 == "\n" || $0 == "\r\n" }.map { line in
      load(String(line)) ? line + "\n" : line.trimmed.hasPrefix("[") ? KeyFile.noGroup : ""
    }
    _ = load(lines.joined())
  }

  /// `nil` unless `path` is a regular file that can be read.
  package convenience init?(path: some SystemTextConvertible) {
    guard Files.isRegularFile(path), let text = try? Files.readText(path, limit: 1 << 20) else {
      return nil
    }
    self.init(text)
  }

  deinit { g_key_file_unref(file) }

  /// The value, without the quotes that people carry over from GTK 2's files.
  package subscript(group: String, key: String) -> String? {
    guard let value = g_key_file_get_value(file, group, key, nil) else { return nil }
    defer { g_free(value) }
    let text = String(cString: value)
    return (text.utf8.contains(UInt8(ascii: "\"")) ? text.filter { $0 != "\"" } : text).trimmed
  }

  /// The value in the user's language, if the file has it.
  package func translated(_ group: String, _ key: String) -> String? {
    guard let value = g_key_file_get_locale_string(file, group, key, nil, nil) else { return nil }
    defer { g_free(value) }
    return String(cString: value).trimmed
  }

  private func load(_ text: String) -> Bool {
    let whole = KeyFile.noGroup + text
    return g_key_file_load_from_data(file, whole, gsize(whole.utf8.count), G_KEY_FILE_NONE, nil)
      != 0
  }
}
