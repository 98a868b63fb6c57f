/// The usual reasons why a disk refuses, in the C library's English.
/// Its own translations come only with an installed locale.
package enum CausePhrase: String, Phrases {
  case denied = "permission denied"
  case notPermitted = "operation not permitted"
  case absent = "no such file or directory"
  case notFolder = "not a directory"
  case exists = "file exists"
  case tooLong = "file name too long"
  case readOnly = "read-only file system"
  case full = "no space left on device"

  /// A rarer cause stays as it is.
  package static func translating(_ cause: String, to language: Language = .current) -> String {
    CausePhrase(rawValue: cause)?.text(in: language) ?? cause
  }
}
