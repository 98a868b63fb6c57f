import AlertFiles
import AlertSupport
import XAlertKit

extension FileFilter {
  /// - Throws: What a filter must be, worded to follow a name.
  static func read(_ text: String) throws(AlertError) -> FileFilter {
    if let filter = FileFilter(parsing: text) { return filter }
    throw .invalid(FileError.noPatterns(text).description)
  }
}

/// What path fields need of a `FieldSource`.
extension JSONObject {
  package var files: @MainActor @Sendable () -> any FileSystem { { LocalFiles() } }

  package func filters(_ key: String) throws(AlertError) -> [FileFilter] {
    try (self[key].map { $0.array ?? [$0] } ?? []).map { (json) throws(AlertError) in
      do throws(AlertError) { return try FileFilter.read(json.word()) } catch {
        throw error.about(name(of: key))
      }
    }
  }
}
