/// A file of `[groups]` and `key=value` lines, as the desktop keeps its settings in.
package struct KeyFile {
  private var groups: [String: [String: String]] = [:]

  /// Lines that are neither a group nor a setting are passed over.
  package init(_ text: String) {
    func string(_ bytes: ArraySlice<UInt8>) -> String {
      let end = bytes.lastIndex { $0 > 0x20 && $0 != UInt8(ascii: "\"") }
      let inside = end.map { bytes[...$0].drop { $0 <= 0x20 || $0 == UInt8(ascii: "\"") } }
      return String(decoding: inside ?? [], as: UTF8.self)
    }
    var group = ""
    for line in Array(text.utf8).split(separator: UInt8(ascii: "\n")) {
      if let equals = line.firstIndex(of: UInt8(ascii: "=")) {
        groups[group, default: [:]][string(line[..<equals])] = string(line[(equals + 1)...])
      } else if case let heading = string(line), heading.hasPrefix("[") {
        group = String(heading.dropFirst().dropLast())
      }
    }
  }

  /// `nil` unless `path` is a regular file that can be read.
  package init?(path: String) {
    guard Files.isRegularFile(path), let text = try? Files.readText(path, limit: 1 << 20) else {
      return nil
    }
    self.init(text)
  }

  package subscript(group: String, key: String) -> String? { groups[group]?[key] }
}
