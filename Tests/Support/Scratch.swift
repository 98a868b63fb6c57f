import Glibc
import XAlertSupport

/// A temporary folder that goes with this object.
package final class Scratch {
  package let path: String

  package init() throws {
    var template = Array(
      "\(Environment.current["TMPDIR"] ?? "/tmp")/xalert-test-XXXXXX".utf8CString)
    guard mkdtemp(&template) != nil else {
      throw TestFailure("cannot make a folder: \(systemError)")
    }
    path = String(decoding: template.dropLast().map(UInt8.init(bitPattern:)), as: UTF8.self)
  }

  deinit {
    _ = try? Subprocess(["rm", "-rf", "--", path]).wait()
  }

  package subscript(name: String) -> String { path + "/" + name }

  /// Writes a file, making the folders in its name, and returns its path.
  @discardableResult
  package func write(_ name: String, bytes: [UInt8], executable: Bool = false) throws -> String {
    var folder = path
    for part in name.split(separator: "/").dropLast() {
      folder += "/" + part
      mkdir(folder, 0o777)
    }
    try Files.write(bytes, to: self[name])
    if executable { chmod(self[name], 0o755) }
    return self[name]
  }

  @discardableResult
  package func write(_ name: String, _ text: String, executable: Bool = false) throws -> String {
    try write(name, bytes: Array(text.utf8), executable: executable)
  }

  package func read(_ name: String) throws -> [UInt8] {
    try Files.read(self[name], limit: 1 << 28)
  }
}
