import Glibc
import Synchronization

/// Unbuffered writing to a file descriptor.
package struct Output: Sendable {
  package static let standard: Output = Output(descriptor: STDOUT_FILENO)
  package static let error: Output = Output(descriptor: STDERR_FILENO)
  /// Takes warnings in place of stderr.
  package static let warningHandler: Mutex<(@Sendable (String) -> Void)?> = Mutex(nil)
  /// Gets what is meant for stderr, on any thread, while an alert is drawn on the same terminal.
  package static let errorHandler: Mutex<(@Sendable ([UInt8]) -> Void)?> = Mutex(nil)

  private let descriptor: Int32

  package init(descriptor: Int32) {
    self.descriptor = descriptor
  }

  /// Returns whether every byte was written. If not, `errno` says why.
  @discardableResult
  package func write(_ bytes: [UInt8]) -> Bool {
    if descriptor == STDERR_FILENO, let handler = Output.errorHandler.withLock({ $0 }) {
      handler(bytes)
      return true
    }
    var rest = bytes[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
      if count >= 0 {
        rest = rest.dropFirst(count)
      } else if errno == EAGAIN {
        _ = Pipe.isReady(descriptor, for: POLLOUT, within: -1)
      } else if errno != EINTR {
        return false
      }
    }
    return true
  }

  @discardableResult
  package func write(_ text: String) -> Bool {
    write(Charset.current.encode(text))
  }

  /// Reports a problem on stderr as one line, whatever users' text it quotes.
  package static func complain(_ message: String, from program: String = "xalert") {
    error.write("\(program): \(shortLine(message))\n")
  }

  /// Reports a problem that the program carries on from, to the `warningHandler` if there is one.
  package static func warn(_ problem: some CustomStringConvertible, from program: String = "xalert")
  {
    guard let handler = warningHandler.withLock({ $0 }) else {
      return complain("warning: \(problem)", from: program)
    }
    handler(shortLine(problem.description))
  }

  /// The fix comes last, so a long quotation is cut from the middle.
  private static func shortLine(_ message: String) -> String {
    let line = oneLine(message)
    return line.count > 1000 ? "\(line.prefix(400))…\(line.suffix(400))" : line
  }

  /// `text` with a space for each control character, which a terminal might act on.
  package static func oneLine(_ text: String) -> String {
    String(
      String.UnicodeScalarView(
        text.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : $0 }))
  }
}

/// The reason that the last system call failed, in lower case.
package var systemError: String { String(cString: strerror(errno)).lowercased() }
