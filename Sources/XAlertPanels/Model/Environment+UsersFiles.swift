import Synchronization
import XAlertSupport

/// Keeps a test away from what its tester has stored: answers, bookmarks and recent files.
extension Environment {
  /// Is set on a test's desktop, to the tester's `HOME`. Their tools need that to stay as it is.
  package static let testersHome: String = "_XALERT_TESTERS_HOME"

  private static let standIns: Mutex<[String: String]> = Mutex([:])

  /// The variables that lead the library to the user's files.
  package static var user: Environment {
    var environment = Environment.current
    environment.variables.merge(standIns.withLock { $0 }) { $1 }
    return environment
  }

  /// Changes `user`, and not the process's own variables, which other threads may be reading.
  package static func setForUser(_ variables: [String: String]) {
    standIns.withLock { $0 = variables }
  }

  /// A test that sets a `HOME` of its own wants it to be seen.
  package var hasTestersHome: Bool {
    self[Environment.testersHome].map { $0 == self["HOME"] } ?? false
  }
}
