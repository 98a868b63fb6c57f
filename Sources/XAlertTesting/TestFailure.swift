/// What the testing kit throws. XCTest and Swift Testing both fail the test and show the text.
public struct TestFailure: Error, CustomStringConvertible {
  /// What went wrong.
  public let reason: String
  /// The file of the call that failed.
  public let file: String
  /// The line of that call.
  public let line: Int

  package init(_ reason: String, file: String = #filePath, line: Int = #line) {
    (self.reason, self.file, self.line) = (reason, file, line)
  }

  /// The place and the reason, in the form that editors make a link of.
  public var description: String { "\(file):\(line): \(reason)" }

  /// Runs `body`, and turns its error into a failure at this place.
  static func wrapping<Value>(
    _ file: String = #filePath, _ line: Int = #line, _ body: () throws -> Value
  ) throws(TestFailure) -> Value {
    do {
      return try body()
    } catch {
      throw TestFailure((error as? TestFailure)?.reason ?? "\(error)", file: file, line: line)
    }
  }
}
