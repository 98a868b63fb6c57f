/// What the testing kit throws. XCTest and Swift Testing both fail the test and show the text.
public struct TestFailure: Error, CustomStringConvertible {
  /// What went wrong.
  public let description: String

  package init(_ description: String) {
    self.description = description
  }

  /// Runs `body`, and turns its error into a failure.
  static func wrapping<Value>(_ body: () throws(AlertError) -> Value) throws(TestFailure) -> Value {
    do {
      return try body()
    } catch {
      throw TestFailure(error.description)
    }
  }
}
