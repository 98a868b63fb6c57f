import Glibc
import XAlertSupport

/// What an `xalert session` is known by to the processes in it.
package enum SessionName {
  /// Holds the name.
  package static let variable: String = "XALERT_SESSION"

  /// A name for a session of this process, which nobody can guess.
  package static func make() -> String {
    "\(getpid())-\(String(UInt64.random(in: 0 ... .max), radix: 36))"
  }

  /// The process of the session that this one was started in.
  static var hostID: Int? {
    Environment.variable(variable).flatMap { Int($0.prefix { $0 != "-" }) }
  }
}
