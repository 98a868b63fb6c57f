import XAlertCore

/// Reads the errors of a framework that the programs must not link. `XAlertFoundation` makes
/// ``AlertError`` conform, where it is linked.
package protocol ErrorReader {
  static func words(of error: any Error) -> String?
}

extension Error {
  /// What to tell the user of a caller's error.
  package var words: String {
    ((AlertError.self as Any.Type) as? any ErrorReader.Type)?.words(of: self)
      ?? String(describing: self)
  }
}
