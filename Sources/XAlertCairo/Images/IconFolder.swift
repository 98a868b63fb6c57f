import Glibc
import XAlertSupport

/// A folder of a theme that has no index. Many icons are looked for in it, most of them in vain.
final class IconFolder {
  /// A larger folder has thousands of names, and takes longer to list than to ask about a few.
  private static let listingLimit: Int = 32 << 10

  /// Its path within the theme.
  let name: String
  let path: SystemText
  /// The names that it has a file for, or `nil` if they are too many.
  private lazy var icons: Set<Substring>? = {
    var facts = stat()
    guard stat(path.cString, &facts) == 0 else { return [] }
    guard facts.st_size <= IconFolder.listingLimit else { return nil }
    return Set(Files.names(in: path).map { $0.dropLast(4) })
  }()

  init(_ name: String, in root: SystemText) {
    (self.name, path) = (name, root.appending("/" + name))
  }

  func has(_ icon: String) -> Bool {
    icons?.contains(icon[...]) ?? (IconTheme.file(icon, in: path) != nil)
  }
}
