import Glibc
import XAlertSupport

/// A theme's folder in which many icons are looked for, most of them in vain.
final class IconFolder {
  /// A larger folder has thousands of names, and takes longer to list than to ask about a few.
  private static let listingLimit: Int = 32 << 10

  private let path: SystemText
  /// The names that it has a file for, or `nil` if they are too many.
  private lazy var names: Set<Substring>? = {
    var facts = stat()
    guard stat(path.cString, &facts) == 0 else { return [] }
    guard facts.st_size <= IconFolder.listingLimit else { return nil }
    return Set(Files.names(in: path).map { $0.dropLast(4) })
  }()

  init(_ path: SystemText) { self.path = path }

  func file(_ name: String) -> String? {
    names?.contains(name[...]) == false ? nil : IconTheme.file(name, in: path)
  }
}
