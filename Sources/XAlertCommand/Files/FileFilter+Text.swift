import XAlertKit
import XAlertSupport

extension FileFilter {
  /// - Throws: What a filter must be, worded to follow a name.
  static func read(_ text: some SystemTextConvertible) throws(AlertError) -> FileFilter {
    if let filter = FileFilter(parsing: text) { return filter }
    throw .invalid(FileError.noPatterns(text.systemText.text).description)
  }
}
