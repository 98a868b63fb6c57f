import Dispatch
import Testing
import XAlertTestSupport

@MainActor
struct RequestTests {
  struct Host: Equatable {
    let name: String
    let port: Int
  }

  struct Broken: Error {}

  let desktop = FakeDesktop.make()

  @Test func aRequestCanBeAwaitedBeforeAndAfterItsEnd() async throws {
    let request = desktop.presenter.enqueue(Prompt.input("Name", value: "Ada"))
    let early = Task { await request.outcome }
    await Task.yield()
    try desktop.press("OK")
    #expect(await early.value == .answered("Ada"))
    #expect(await request.outcome == .answered("Ada"))
  }

  @Test func cancellingItsWaiterWithdrawsIt() async {
    let request = desktop.presenter.enqueue(Alert("Hello"))
    let waiter = Task { await request.outcome }
    waiter.cancel()
    await desktop.yield { request.state == nil }
    desktop.settle()
    #expect(await waiter.value == .dismissed(.withdrawn))
  }

  @Test func anUpdatedChoiceAnswersWithTheNewValues() throws {
    let hosts = [Host(name: "a", port: 1), Host(name: "b", port: 2)]
    let outcomes = Outcomes<Host>()
    let request = desktop.presenter.enqueue(
      Prompt.choose("Host", from: hosts, label: \.name), completion: outcomes.record)
    try desktop.pick("b")
    let others = [Host(name: "b", port: 3), Host(name: "c", port: 4)]
    #expect(request.update(Prompt.choose("Host", from: others, label: \.name)))
    try desktop.press("OK")
    #expect(outcomes.responses == [others[0]])
  }

  @Test func severalValuesWithOneLabelStayApart() throws {
    let outcomes = desktop.show(Prompt.chooseSeveral("Ports", from: 1...3) { _ in "Port" })
    for key in [KeyPress.Key.down, .down, .space] { try desktop.key(key) }
    try desktop.press("OK")
    #expect(outcomes.responses == [[3]])
  }

  @Test func anyHandleUpdatesAToastButNotIntoSomethingElse() {
    let handle: AlertHandle = desktop.presenter.enqueue(Toast("Copying"))
    #expect(handle.update(Toast("Copied")) && !handle.update(Alert("Other")))
    desktop.settle()
    #expect(desktop.top?.title == "Copied")
  }

  @Test func theHandleUpdatesProgressToo() throws {
    let (first, second) = (AlertProgress("Copying"), AlertProgress("Verifying"))
    let outcomes = Outcomes<AlertProgress.Ending>()
    let request = desktop.presenter.enqueue(first, completion: outcomes.record)
    #expect(request.update(Alert("Still copying", buttons: [.cancel()])))
    try desktop.key(.return)
    first.isCancellable = true
    desktop.settle()
    #expect(outcomes.all.isEmpty && desktop.top?.title == "Still copying")
    #expect(request.update(second))
    first.finish()
    desktop.settle()
    #expect(outcomes.all.isEmpty && desktop.top?.title == "Verifying")
    second.finish()
    desktop.settle()
    #expect(outcomes.responses == [.finished])
  }

  @Test func aDestructiveQuestionHasAWayOut() throws {
    var isCancelled = false
    desktop.presenter.confirm("Delete?", ok: "Delete", isDestructive: true) {
      Issue.record("it deleted")
    } onCancel: {
      isCancelled = true
    }
    try desktop.press("Cancel")
    let bare = Alert("Delete?", buttons: [AlertButton("Delete", role: .destructive)])
    let cancelled = desktop.show(bare)
    try desktop.press("Cancel")
    let deleted = desktop.show(bare)
    try desktop.press("Delete")
    #expect(isCancelled && cancelled.all == [.dismissed(.cancelled)])
    #expect(deleted.responses.map(\.index) == [0])
  }

  /// Runs `work` under a progress bar and `user` beside it, and returns once the panel has gone.
  func progress(
    _ work: @escaping @Sendable (AlertProgress.Reporter) async throws -> Int,
    user: (Task<Void, Never>) async throws -> Void = { _ in }
  ) async throws -> Result<Int, any Error> {
    desktop.presenter.settings.isAnimated = false
    var result: Result<Int, any Error>?
    let task = Task {
      do {
        result = .success(try await desktop.presenter.withProgress("Copying", work: work))
      } catch {
        result = .failure(error)
      }
    }
    try await user(task)
    await desktop.yield { result != nil }
    #expect(desktop.presenter.listings.isEmpty)
    return try #require(result)
  }

  @Test func threadsReportAndCancelReachesThem() async throws {
    let result = try await progress { progress in
      DispatchQueue(label: "worker").async {
        for _ in 0..<4 { progress.advance(by: 0.125) }
        progress.label = "Half"
      }
      while !progress.isCancelled { try? await Task.sleep(for: .milliseconds(1)) }
      return 1
    } user: { _ in
      await desktop.yield { desktop.top?.controls.first?.label == "Half" }
      #expect(desktop.top?.controls.first?.value == "50")
      try desktop.press("Cancel")
    }
    #expect(throws: CancellationError.self) { try result.get() }
  }

  @Test func theWorksResultOrErrorClosesThePanel() async throws {
    #expect(try await progress { _ in 7 }.get() == 7)
    let failed = try await progress { _ in throw Broken() }
    #expect(throws: Broken.self) { try failed.get() }
  }

  @Test func cancellingTheCallerCancelsTheWork() async throws {
    let result = try await progress { _ in
      try await Task.sleep(for: .seconds(600))
      return 1
    } user: { task in
      await desktop.yield { desktop.top != nil }
      task.cancel()
    }
    #expect(throws: CancellationError.self) { try result.get() }
  }

  @Test func withNoDisplayTheWorkGoesOn() async throws {
    desktop.display.disconnect()
    #expect(try await progress { _ in 7 }.get() == 7)
  }
}
