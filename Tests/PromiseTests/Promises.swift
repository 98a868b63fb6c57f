import Testing
import XAlertTestSupport

@MainActor @Suite(.serialized, .reportsTheScene)
final class Promises {
  // This is the table: each test is a promise, and runs on each `Desktop` unless it says why not.
  let session: Session

  var desktop: Desktop { session.desktop }
  var screen: XvfbDesktop { session.screen }

  init() throws {
    session = try Session.tidied()
  }

  /// The screen as a promise leaves it is what explains a failure.
  isolated deinit {
    try? session.photograph("end")
  }

  /// Starts a password prompt, and waits until it takes keys.
  func askPassword() throws -> RunningProgram {
    let prompt = try session.start("xalert-askpass", "Passphrase for the key:")
    try session.waitFor("Passphrase")
    return prompt
  }
}

extension Trait where Self == ConditionTrait {
  /// Marks the cells of the table where a promise cannot apply.
  static func except(on desktops: [Desktop], because reason: Comment) -> Self {
    .disabled(if: Desktop.chosen.map(desktops.contains) == true, reason)
  }
}

extension Trait where Self == IssueHandlingTrait {
  /// Adds the last few programs' endings to every failure.
  static var reportsTheScene: Self {
    .compactMapIssues { issue in
      var issue = issue
      issue.comments += RunningProgram.recentEndings.withLock { $0 }.map(Comment.init(rawValue:))
      return issue
    }
  }
}
