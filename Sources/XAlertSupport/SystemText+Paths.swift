import CXAlertGio
import Glibc

extension SystemText {
  /// `nil` if it has been deleted.
  package static var workingFolder: SystemText? { SystemText(taking: getcwd(nil, 0)) }

  /// Copies a string that the C library or GLib has made, and frees it.
  package init?(taking string: UnsafeMutablePointer<CChar>?) {
    guard let string else { return nil }
    self.init(cString: string)
    free(string)
  }

  /// The path of a `file://` address, to the byte. `nil` for any other address.
  package init?(address: some SystemTextConvertible) {
    self.init(taking: g_filename_from_uri(address.systemText.cString, nil, nil))
  }

  /// The file that Swift, JSON or D-Bus names: by a `file://` address, or by a path, which is then
  /// UTF-8 in any locale.
  package init(reference: String) {
    let path = SystemText(bytes: reference.utf8)
    self = (reference.hasPrefix("file://") ? SystemText(address: path) : nil) ?? path
  }

  /// How those name this file: by its path if that is UTF-8, and else by its address.
  package var reference: String {
    if let path = String(validating: bytes, as: UTF8.self) { return path }
    let path = SystemText(address: self) ?? self
    let folder = path.isAbsolute ? "" : SystemText.workingFolder?.appending("/") ?? ""
    return SystemText(taking: g_filename_to_uri(folder.appending(path).cString, nil, nil))?.text
      ?? text
  }

  package var isAbsolute: Bool { text.utf8.first == UInt8(ascii: "/") }

  /// `head` runs to the last slash and has it, and `leaf` is the rest. It goes by bytes, since a
  /// name that starts with an accent joins the slash before it into one character.
  package var headAndLeaf: (head: SystemText, leaf: SystemText) {
    let bytes = bytes
    let cut = bytes.lastIndex(of: UInt8(ascii: "/")).map { $0 + 1 } ?? 0
    return (SystemText(bytes: bytes[..<cut]), SystemText(bytes: bytes[cut...]))
  }

  /// The parts between each `separator` that are not empty.
  package func split(at separator: Unicode.Scalar) -> [SystemText] {
    bytes.split(separator: UInt8(ascii: separator)).map { SystemText(bytes: $0) }
  }

  /// The rest after `prefix`, which is ASCII, if it starts with that.
  package func after(_ prefix: String) -> SystemText? {
    text.utf8.starts(with: prefix.utf8) ? SystemText(bytes: bytes.dropFirst(prefix.count)) : nil
  }
}

extension Collection<UInt8> {
  /// With each `%XX` replaced by its byte. Any other `%` stands for itself, where GLib would refuse
  /// the whole.
  package var percentDecoded: [UInt8] {
    let pieces = split(separator: UInt8(ascii: "%"), omittingEmptySubsequences: false)
    return pieces.dropFirst().reduce(into: Array(pieces[0])) { bytes, piece in
      let escaped = [UInt8(ascii: "%")] + piece
      let text = escaped.map(CChar.init(bitPattern:))
      guard let plain = g_uri_unescape_bytes(text, gssize(text.count), nil, nil) else {
        return bytes += escaped
      }
      defer { g_bytes_unref(plain) }
      let count = Int(g_bytes_get_size(plain))
      bytes += UnsafeRawBufferPointer(start: g_bytes_get_data(plain, nil), count: count)
    }
  }
}
