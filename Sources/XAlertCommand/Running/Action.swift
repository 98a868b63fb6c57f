import Glibc
import XAlertKit
import XAlertSupport

/// What a command line comes to.
package enum Action {
  case exit(Exit)
  case show(any Job)
}

/// How the program ends.
package struct Exit: Equatable, Sendable {
  static let timedOut: Int32 = 5
  /// The command of `approve` was not run.
  static let denied: Int32 = 77
  package static let invalid: Int32 = 64

  package var status: Int32
  /// What goes to stdout. It need not be text, since a file's name may be any bytes.
  package var bytes: [UInt8]
  /// One line for stderr.
  package var complaint: String?
  /// What goes to stderr as it is.
  package var remark: [UInt8] = []
  /// What then runs in this process's place.
  package var successor: ExactCommand?

  package init(status: Int32 = 0, output: String = "", complaint: String? = nil) {
    (self.status, bytes, self.complaint) = (status, Charset.current.encode(output), complaint)
  }

  /// Prints each of `lines` with its own bytes, and `ending` after it.
  package init(status: Int32 = 0, lines: [any SystemTextConvertible], ending: String = "\n") {
    self.init(status: status, bytes: lines.flatMap { $0.systemText.appending(ending).bytes })
  }

  /// JSON is UTF-8 in any locale.
  package init(status: Int32 = 0, json: JSON) {
    self.init(status: status, bytes: Array((json.text + "\n").utf8))
  }

  package init(status: Int32 = 0, bytes: [UInt8]) { (self.status, self.bytes) = (status, bytes) }

  package init(_ error: AlertError) {
    let status: Int32 =
      switch error.kind {
      case .invalid: Exit.invalid
      case .noDisplay, .displayLost: 69
      case .queueFull: 75
      }
    self.init(status: status, complaint: error.description)
  }

  /// `nil` unless the alert failed.
  package init?<Response>(failureIn outcome: AlertOutcome<Response>) {
    guard case .failed(let error) = outcome else { return nil }
    self.init(error)
  }

  /// The ending for a write to stdout that has just failed.
  static var unwritable: Exit { Exit(.command(.unwritable(cause: systemError))).failing(with: 74) }

  /// Writes `secret` to stdout, leaving no copy, and gives the ending that adds the newline.
  package static func afterPrinting(_ secret: Secret) -> Exit {
    var bytes = secret.bytes(in: .current)
    defer { explicit_bzero(&bytes, bytes.count) }
    return Output.standard.write(bytes) ? Exit(output: "\n") : .unwritable
  }

  /// Prints it, and hands the process to its successor. Returns how the process is to end otherwise.
  func carriedOut() -> Exit {
    do { try successor?.checkUnchanged() } catch { return Exit(error) }
    guard Output.standard.write(bytes) else { return .unwritable }
    if !remark.isEmpty { Output.error.write(remark) }
    return successor.map { Exit($0.replaceProcess()) } ?? self
  }

  /// This ending with another tool's `status`, if it has a complaint.
  package func failing(with status: Int32) -> Exit {
    complaint == nil ? self : Exit(status: status, complaint: complaint)
  }
}
