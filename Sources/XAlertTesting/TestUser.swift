import XAlertHarness
import XAlertSharing

/// What a ``TestUser`` needs of a desktop. No call waits for an alert.
@MainActor
protocol UsedDesktop: AnyObject {
  /// The alert with this id, or the top one, if it is ready.
  func readySight(id: String?) throws -> Sight?
  /// Returns whether the alert was ready for it.
  func attempt(_ action: RemoteAction, id: String?) throws -> Bool
  /// Why there is no such alert.
  func obstacle(id: String?) -> String
  /// Lets the desktop get on, and returns whether an alert is checking an answer or closing.
  func carryOn() throws -> Bool
}

/// Works the alerts of a desktop from an `async` test. While a call waits, the main actor is free
/// for the task that shows the alert, and for its validator.
///
/// Each call takes the top alert, or the one with `id`. It throws after ``timeout``, and says what was
/// there instead.
@MainActor
public struct TestUser {
  /// How long a call may wait, in real time.
  public var timeout: Duration = .seconds(30)
  private let desktop: any UsedDesktop

  init(of desktop: any UsedDesktop) {
    self.desktop = desktop
  }

  /// Waits until the alert takes answers.
  @discardableResult
  public func waitForAlert(id: String? = nil, file: String = #filePath, line: Int = #line)
    async throws(TestFailure) -> ListedAlert
  {
    try await wait(for: nil, id: id, file, line)
  }

  /// Waits until the control with this id or label has `value`, as `xalert wait --until` does.
  @discardableResult
  public func wait(
    until control: String, is value: String, id: String? = nil, file: String = #filePath,
    line: Int = #line
  ) async throws(TestFailure) -> ListedAlert {
    try await wait(for: .value(value, of: control), id: id, file, line)
  }

  /// Waits until the panel says `text`.
  @discardableResult
  public func wait(
    forText text: String, id: String? = nil, file: String = #filePath, line: Int = #line
  ) async throws(TestFailure) -> ListedAlert {
    try await wait(for: .text(text), id: id, file, line)
  }

  /// Presses the button, or ticks the checkbox, with this label. Then it waits for any validator.
  public func press(_ label: String, id: String? = nil, file: String = #filePath, line: Int = #line)
    async throws(TestFailure)
  {
    try await perform(.press(label: label), id: id, file, line)
  }

  /// Fills in the field with this id or label, or the first one.
  public func fill(
    _ text: String, in field: String? = nil, id: String? = nil, file: String = #filePath,
    line: Int = #line
  ) async throws(TestFailure) {
    try await perform(.fill(field: field, text: text), id: id, file, line)
  }

  /// Selects items in the list with this id or label, or in the first one.
  public func pick(
    _ items: String..., in field: String? = nil, id: String? = nil, file: String = #filePath,
    line: Int = #line
  ) async throws(TestFailure) {
    try await perform(.pick(field: field, items: items), id: id, file, line)
  }

  /// Waits until no alert is checking an answer or closing, as after a click or a key.
  public func settle(file: String = #filePath, line: Int = #line) async throws(TestFailure) {
    try await persist(file, line) {
      try desktop.carryOn() ? "timed out: an alert is still checking an answer" : nil
    }
  }

  private func wait(for expectation: Expectation?, id: String?, _ file: String, _ line: Int)
    async throws(TestFailure) -> ListedAlert
  {
    var found: Sight?
    try await persist(file, line) {
      _ = try desktop.carryOn()
      found = try desktop.readySight(id: id)
      guard let found else { return desktop.obstacle(id: id) }
      return expectation?.objection(to: found).map { "timed out: " + $0 }
    }
    guard let found else { throw TestFailure(desktop.obstacle(id: id), file: file, line: line) }
    return ListedAlert(found.entry)
  }

  private func perform(_ action: RemoteAction, id: String?, _ file: String, _ line: Int)
    async throws(TestFailure)
  {
    try await persist(file, line) {
      _ = try desktop.carryOn()
      return try desktop.attempt(action, id: id) ? nil : desktop.obstacle(id: id)
    }
    try await settle(file: file, line: line)
  }

  /// Tries until `objection` has none. Tasks that are due run before each try, and after the last.
  private func persist(_ file: String, _ line: Int, objection: () throws -> String?)
    async throws(TestFailure)
  {
    let deadline = ContinuousClock.now + timeout
    var pause = Duration.milliseconds(1)
    await Task.yield()
    while let wrong = try TestFailure.wrapping(file, line, objection) {
      guard ContinuousClock.now < deadline, (try? await Task.sleep(for: pause)) != nil else {
        throw TestFailure(wrong, file: file, line: line)
      }
      pause = min(pause * 2, .milliseconds(50))
    }
    await Task.yield()
  }
}

extension AlertPresenter {
  /// Why no alert shows, if that is known.
  var failureNote: String { lastFailure.map { ", since the last one failed: \($0)" } ?? "" }
}
