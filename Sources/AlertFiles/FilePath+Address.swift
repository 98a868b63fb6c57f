import AlertPanels
import AlertSupport
import CGio

extension FilePath {
  /// The path of a `file://` address, to the byte. `nil` for any other address.
  package static func path(ofAddress address: String) -> String? {
    guard let path = g_filename_from_uri(address.systemString, nil, nil) else { return nil }
    defer { g_free(path) }
    return String(systemString: path)
  }
}
