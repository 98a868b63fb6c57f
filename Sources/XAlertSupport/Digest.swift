import CXAlertGio

/// The SHA-256 of a list of pieces. Two lists differ in it even if their pieces join up alike.
package final class Digest {
  private let checksum: OpaquePointer? = g_checksum_new(G_CHECKSUM_SHA256)

  package init() {}

  deinit { g_checksum_free(checksum) }

  /// In hexadecimal. Nothing can be added afterwards.
  package var text: String { String(cString: g_checksum_get_string(checksum)) }

  package func add(bytes: [UInt8]?) {
    let head = Array("\(bytes?.count ?? -1):".utf8)
    for piece in [head, bytes ?? []] where !piece.isEmpty {
      g_checksum_update(checksum, piece, gssize(piece.count))
    }
  }

  package func add(_ texts: [String?]) {
    add(bytes: Array(String(texts.count).utf8))
    for text in texts { add(bytes: text.map { Array($0.utf8) }) }
  }
}
