import Glibc
import XAlertCore

/// Whole files, read and written with errors that name the cause and the fix.
package enum Files {
  /// Reads `path`, or stdin for `-`. It stops as soon as it is more than `slack` bytes past `limit`.
  package static func read(_ path: some SystemTextConvertible, limit: Int, slack: Int = 0)
    throws(AlertError) -> [UInt8]
  {
    let descriptor =
      isStandard(path) ? STDIN_FILENO : open(path.systemText.cString, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw unreadable(path) }
    defer { if !isStandard(path) { close(descriptor) } }
    var bytes: [UInt8] = []
    var status = stat()
    if fstat(descriptor, &status) == 0 { bytes.reserveCapacity(min(status.st_size, limit)) }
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
  package static func readStart(_ path: some SystemTextConvertible, count: Int, limit: Int)
    throws(AlertError)
    -> [UInt8]
  {
    let descriptor = open(path.systemText.cString, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { throw unreadable(path) }
    defer { close(descriptor) }
    guard lseek(descriptor, 0, SEEK_END) <= limit else { throw tooLarge(path, limit: limit) }
    var bytes = [UInt8](repeating: 0, count: count)
    let received = pread(descriptor, &bytes, count, 0)
    guard received >= 0 else { throw unreadable(path) }
    return Array(bytes[..<received])
  }

  /// Reads a text file, in the `encoding(of:)` its path unless it has a byte order mark.
  /// `limit` applies to the text as UTF-8.
  package static func readText(
    _ path: some SystemTextConvertible, limit: Int, decode: (([UInt8]) -> String)? = nil
  ) throws(AlertError) -> String {
    // UTF-16 with CRLF takes up to four bytes for each one of the result.
    let bytes = try read(path, limit: limit, slack: 3 * limit + 4)
    let text = decode?(bytes) ?? TextDecoding.decode(bytes, unmarked: encoding(of: path))
    guard text.utf8.count <= limit else { throw tooLarge(path, limit: limit) }
    return text
  }

  /// Files are UTF-8, and stdin is in the locale's encoding.
  package static func encoding(of path: some SystemTextConvertible) -> Charset {
    isStandard(path) ? .current : .utf8
  }

  /// Writes `path`, or stdout for `-`.
  package static func write(_ bytes: [UInt8], to path: some SystemTextConvertible)
    throws(AlertError)
  {
    let flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC
    let descriptor = isStandard(path) ? STDOUT_FILENO : open(path.systemText.cString, flags, 0o666)
    defer { if !isStandard(path), descriptor >= 0 { close(descriptor) } }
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

  package static func exists(_ path: some SystemTextConvertible) -> Bool {
    access(path.systemText.cString, F_OK) == 0
  }

  package static func isRegularFile(_ path: some SystemTextConvertible) -> Bool {
    var status = stat()
    return stat(path.systemText.cString, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
  }

  /// The entries of `folder`, or none if it cannot be read.
  package static func names(in folder: some SystemTextConvertible) -> [String] {
    opendir(folder.systemText.cString).map(names(closing:)) ?? []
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
  package static func name(of path: some SystemTextConvertible) -> String {
    isStandard(path) ? "standard input" : "'\(path)'"
  }

  /// The error for a call on `path` that has just failed.
  package static func unreadable(_ path: some SystemTextConvertible) -> AlertError {
    let cause = systemError
    let fix = isStandard(path) ? "give it a pipe or a file" : "check the path and its permissions"
    return .invalid("cannot read \(name(of: path)): \(cause); \(fix)")
  }

  private static func isStandard(_ path: some SystemTextConvertible) -> Bool {
    path.systemText == "-"
  }

  private static func tooLarge(_ path: some SystemTextConvertible, limit: Int) -> AlertError {
    let size = limit >= 1 << 20 ? "\(limit >> 20) MiB" : "\(limit >> 10) KiB"
    return .invalid("\(name(of: path)) is larger than the limit of \(size); give less of it")
  }
}
