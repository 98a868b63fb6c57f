import Synchronization
import Testing
import XAlertSwiftTesting

@Suite(.chosenByTag)
struct PointsAtCallsTests {
  @Test func aThrownFailureIsAnIssueAtItsCall() async throws {
    let (test, line) = (try #require(Test.current), #line + 8)
    let issues = Mutex<[Issue]>([])
    let catcher: IssueHandlingTrait = .compactMapIssues { issue in
      issues.withLock { $0.append(issue) }
      return nil
    }
    try await catcher.provideScope(for: test, testCase: .current) {
      try await PointsAtCalls.pointsAtCalls.provideScope(for: test, testCase: .current) {
        try await FakeDesktop().press("OK")
      }
    }
    let found = issues.withLock { $0 }
    #expect(found.map(\.sourceLocation?.line) == [line])
    #expect(found.first?.sourceLocation?.fileID == #fileID && found.first?.isFailure == true)
  }
}
