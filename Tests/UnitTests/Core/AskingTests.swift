import Synchronization
import Testing
import XAlertTestSupport

@MainActor
struct AskingTests {
  enum Closing { case save, discard, stay }

  let desktop = FakeDesktop.make()

  @Test(arguments: [("OK", true), ("Cancel", false)])
  func confirmedGivesABool(button: String, expected: Bool) async throws {
    let asking = Task { await desktop.presenter.confirmed("Go on?") }
    while desktop.presenter.listings.isEmpty { await Task.yield() }
    try desktop.press(button)
    #expect(await asking.value == expected)
  }

  @Test func confirmNeedsNoAwaitInAsyncCode() async throws {
    let handle: AlertHandle = desktop.presenter.confirm("Go on?")
    try desktop.press("OK")
    #expect(handle.state == nil)
  }

  @Test func buttonsAnswerWithTheirValues() throws {
    let prompt: some Sendable & Presentable<Closing> = Prompt<Closing>.ask(
      "Save?",
      buttons: [
        .init(.cancel(), .stay), .init("Discard", .discard, role: .destructive),
        .init("Save", .save),
      ])
    let pressed = desktop.show(prompt)
    try desktop.press("Discard")
    let escaped = desktop.show(prompt)
    try desktop.key(.escape)
    #expect(pressed.responses == [.discard] && escaped.responses == [.stay])
  }

  @Test func aValueStaysWithItsButton() throws {
    var prompt = Prompt<Closing?>.ask(
      "Save?", buttons: [.init(.cancel(), nil), .init("Discard", .discard), .init("Save", .save)])
    prompt.alert.buttons.remove(at: 1)
    prompt.alert.buttons[1].label = "Keep"
    prompt.alert.buttons.insert(AlertButton("Help"), at: 0)
    let outcomes = try ["Keep", "Cancel", "Help"].flatMap { label in
      let outcomes = desktop.show(prompt)
      try desktop.press(label)
      return outcomes.all
    }
    #expect(outcomes == [.answered(.save), .answered(nil), .dismissed(.cancelled)])
  }

  /// Content of a caller's own around one of ours, whose every answer it turns down.
  final class Veto<Response>: AlertContent {
    let inner: any AlertContent<Response>

    init(_ alert: some Presentable<Response>) throws { inner = try alert.makeContent() }

    var summary: AlertSummary { inner.summary }
    func layout(in space: LayoutSpace) -> Size { inner.layout(in: space) }
    func draw(on canvas: any Canvas, in context: AlertContext) {}
    func didFinish(with outcome: AlertOutcome<Response>) { inner.didFinish(with: outcome) }

    func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Response> {
      inner.handle(event, in: context).flatMap { _ in .dismiss(.cancelled) }
    }
  }

  @Test func anAnswerThatIsTurnedDownRunsNoAction() throws {
    let buttons = [AlertButton("Go") { Issue.record("the action ran") }]
    let alert = desktop.show(try Veto(Alert("Go?", buttons: buttons)))
    try desktop.press("Go")
    let toast = desktop.show(try Veto(Toast("Go?", buttons: buttons)))
    try desktop.press("Go")
    #expect(alert.all == [.dismissed(.cancelled)] && toast.all == [.dismissed(.cancelled)])
  }

  @Test func aHandlerGetsTheWarnings() {
    let lines = Mutex<[String]>([])
    AlertWarnings.handler = { line in lines.withLock { $0.append(line) } }
    defer { AlertWarnings.handler = nil }
    desktop.show(Alert("Hello", icon: .image(.file("/no/such.png"))))
    desktop.settle()
    let progress = AlertProgress("Copying")
    desktop.presenter.present(progress)
    progress.alert.fields = [.text("a"), .text("a")]
    #expect(lines.withLock { $0 }.contains("two fields have the id 'a'; rename one"))
    #expect(lines.withLock { $0 }.contains("there is no image file '/no/such.png'; check the path"))
  }
}
