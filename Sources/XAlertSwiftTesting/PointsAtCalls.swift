// It is a module of its own, so that XCTest's users and plain programs need not link Testing, which
// the toolchain's static libraries lack.
#if canImport(Testing)
  import Testing
  @_exported import XAlertTesting

  /// Reports a `TestFailure` at the call that threw it. By itself, Swift Testing reports every thrown
  /// error at the first line of its test.
  public struct PointsAtCalls: TestTrait, SuiteTrait, TestScoping {
    public var isRecursive: Bool { true }

    public func provideScope(
      for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
    ) async throws {
      do {
        try await function()
      } catch let failure as TestFailure {
        guard failure.line > 0, let name = failure.file.split(separator: "/").last else {
          throw failure
        }
        let call = SourceLocation(
          fileID: "\(test.sourceLocation.moduleName)/\(name)", filePath: failure.file,
          line: failure.line, column: 1)
        Issue.record(failure, sourceLocation: call)
      }
    }
  }

  extension Trait where Self == PointsAtCalls {
    /// For a test or a whole suite.
    public static var pointsAtCalls: Self { PointsAtCalls() }
  }
#endif
