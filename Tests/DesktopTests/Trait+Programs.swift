import Testing
import XAlertTestSupport

extension Trait where Self == IssueHandlingTrait {
  /// Adds the status and the stderr of the last few programs to every failure.
  static var reportsPrograms: Self {
    .compactMapIssues { issue in
      var issue = issue
      issue.comments += RunningProgram.recentEndings.withLock { $0 }.map(Comment.init(rawValue:))
      return issue
    }
  }
}
