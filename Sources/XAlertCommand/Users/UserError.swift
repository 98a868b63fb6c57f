import XAlertKit
import XAlertSupport

/// Why `--user` cannot show an alert.
enum UserError {
  case unknown(String)
  case notRoot(String)
  case runsProgram(String)
  case inSession
  case noSession(String, existing: [DesktopSession])
  case nobodyActive(existing: [DesktopSession], hasLogind: Bool)
  case cannotBecome(String, cause: String)

  fileprivate var error: AlertError {
    switch self {
    case .unknown(let name):
      .invalid("--user names '\(name)', who has no account here; give a login name, or 'active'")
    case .notRoot(let name):
      .invalid(
        "only root may show an alert to another user, and --user '\(name)' is not you; use sudo")
    case .runsProgram(let feature):
      .invalid(
        "--user never runs a program, so it cannot go with \(feature); run the program yourself, and pipe to or from xalert"
      )
    case .inSession:
      .invalid("the window of 'xalert session' is only its own user's; drop --user, or the session")
    case .noSession(let name, let existing):
      AlertError(.noDisplay, "\(name) has no graphical session; \(UserError.list(existing))")
    case .nobodyActive(let existing, let hasLogind):
      AlertError(
        .noDisplay,
        (hasLogind || existing.isEmpty
          ? "nobody is at the seat" : "without logind nothing tells who is at the seat")
          + "; \(UserError.list(existing))")
    case .cannotBecome(let name, let cause):
      AlertError(.noDisplay, "cannot become \(name): \(cause); allow CAP_SETUID and CAP_SETGID")
    }
  }

  private static func list(_ sessions: [DesktopSession]) -> String {
    let names = Set(sessions.map { "\($0.account.name) on \($0.display.prefix(40))" }).sorted()
    guard !names.isEmpty else { return "no session exists, so try again after a login" }
    let rest = names.count > 10 ? " and \(names.count - 10) more" : ""
    return "the sessions are: " + names.prefix(10).joined(separator: ", ") + rest
  }
}

extension AlertError {
  static func user(_ error: UserError) -> AlertError { error.error }
}
