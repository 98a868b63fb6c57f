import AlertCore
import Glibc

/// Whole files, read and written with errors that name the cause and the fix.
package enum Files {
  /// Reads `path`, or stdin for `-`. It stops as soon as it is more than `slack` bytes past `limit`.
  package static func read(_ path: String, limit: Int, slack: Int = 0) throws(AlertError) -> [UInt8]
  {
    let descriptor = path == "-" ? STDIN_FILENO : open(path.existingPath, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw unreadable(path) }
    defer { if path != "-" { close(descriptor) } }
    var bytes: [UInt8] = []
    var buffer = [UInt8](repeating: 0, count: 65_536)
    while true {
      let count = Glibc.read(descriptor, &buffer, buffer.count)
      if count == 0 { return bytes }
      if count > 0 {
        bytes += buffer[..<count]
        guard bytes.count <= limit + slack else { throw tooLarge(path, limit: limit) }
      } else if errno == EAGAIN {
        _ = Pipe.isReady(descriptor, within: -1)
      } else if errno != EINTR {
        throw unreadable(path)
      }
    }
  }

  /// The first `count` bytes of a regular file. One larger than `limit` is refused unread.
  package static func readStart(_ path: String, count: Int, limit: Int) throws(AlertError)
    -> [UInt8]
  {
    let descriptor = open(path.existingPath, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { throw unreadable(path) }
    defer { close(descriptor) }
    guard lseek(descriptor, 0, SEEK_END) <= limit else { throw tooLarge(path, limit: limit) }
    var bytes = [UInt8](repeating: 0, count: count)
    let received = pread(descriptor, &bytes, count, 0)
    guard received >= 0 else { throw unreadable(path) }
    return Array(bytes[..<received])
  }

  /// Reads a text file however it was saved. `limit` applies to the text as UTF-8.
  package static func readText(
    _ path: String, limit: Int, decode: ([UInt8]) -> String = TextDecoding.decode
  ) throws(AlertError) -> String {
    // UTF-16 with CRLF takes up to four bytes for each one of the result.
    let text = decode(try read(path, limit: limit, slack: 3 * limit + 4))
    guard text.utf8.count <= limit else { throw tooLarge(path, limit: limit) }
    return text
  }

  /// Writes `path`, or stdout for `-`.
  package static func write(_ bytes: [UInt8], to path: String) throws(AlertError) {
    let flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC
    let descriptor = path == "-" ? STDOUT_FILENO : open(path.systemString, flags, 0o666)
    defer { if path != "-", descriptor >= 0 { close(descriptor) } }
    guard descriptor >= 0, Output(descriptor: descriptor).write(bytes) else {
      throw .invalid("cannot write '\(path)': \(systemError); choose a place that you can write to")
    }
  }

  /// The descriptors past stderr that the caller left open. Our own all close on exec.
  package static var inheritedDescriptors: [Int32] {
    names(in: "/proc/self/fd").compactMap { Int32($0) }.filter {
      $0 > STDERR_FILENO && fcntl($0, F_GETFD) == 0
    }
  }

  package static func exists(_ path: String) -> Bool { access(path.existingPath, F_OK) == 0 }

  package static func isRegularFile(_ path: String) -> Bool {
    var status = stat()
    return stat(path.existingPath, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
  }

  /// The entries of `folder`, or none if it cannot be read.
  package static func names(in folder: String) -> [String] {
    opendir(folder.existingPath).map(names(closing:)) ?? []
  }

  /// The entries of an open folder.
  package static func names(closing stream: OpaquePointer) -> [String] {
    defer { closedir(stream) }
    return sequence(state: stream) { readdir($0) }.map { entry in
      withUnsafeBytes(of: &entry.pointee.d_name) {
        Charset.current.decode(Array($0.prefix { $0 != 0 }))
      }
    }
  }

  /// What to call `path` in a message.
  package static func name(of path: String) -> String {
    path == "-" ? "standard input" : "'\(path)'"
  }

  /// The error for a call on `path` that has just failed.
  package static func unreadable(_ path: String) -> AlertError {
    let cause = systemError
    let fix = path == "-" ? "give it a pipe or a file" : "check the path and its permissions"
    return .invalid("cannot read \(name(of: path)): \(cause); \(fix)")
  }

  private static func tooLarge(_ path: String, limit: Int) -> AlertError {
    let size = limit >= 1 << 20 ? "\(limit >> 20) MiB" : "\(limit >> 10) KiB"
    return .invalid("\(name(of: path)) is larger than the limit of \(size); give less of it")
  }
}
