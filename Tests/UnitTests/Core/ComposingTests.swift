import Testing
import XAlertTestSupport

/// Content of one's own that takes composed text, and would answer at any event if it could.
private final class Notepad: AlertContent {
  private(set) var events: [AlertEvent] = []
  var summary: AlertSummary {
    AlertSummary(title: "Notes", controls: [Control(.text, label: "Notes", frame: .zero)])
  }

  func layout(in space: LayoutSpace) -> Size { Size(width: 200, height: 60) }

  func draw(on canvas: any Canvas, in context: AlertContext) {
    context.textCaret = Rect(x: 10, y: 20, width: 1, height: 16)
  }

  func handle(_ event: AlertEvent, in context: AlertContext) -> AlertReaction<Bool> {
    guard event != .attached else { return .ignored }
    events.append(event)
    return .answer(true)
  }
}

@MainActor
private final class Witness: AlertAssistant {
  private(set) var alert: AssistedAlert?
  private(set) var news: [String] = []

  func alertDidAppear(_ alert: AssistedAlert) { (self.alert, news) = (alert, news + ["appeared"]) }
  func alertDidChange(_ alert: AssistedAlert) {
    news.append(alert.hasKeyboard ? "keys" : "no keys")
  }
  func alertDidEnd(_ alert: AssistedAlert) { news.append("ended") }
}

@MainActor
struct ComposingTests {
  private let desktop = FakeDesktop.make()
  private let witness = Witness()
  private let nihao = AlertEvent.composing(Composition("ni hao"))

  init() { desktop.presenter.assistants = [witness] }

  private func value(_ name: String) throws -> String? { try desktop.panelControl(name).value }

  private func caret() throws -> Rect? {
    _ = try desktop.picture()
    return witness.alert?.caret
  }

  @Test func anAssistantLearnsOfAnAlertAfterItsFirstPicture() throws {
    desktop.show(Prompt.input("Name"))
    #expect(witness.news.isEmpty)
    desktop.settle()
    #expect(witness.news == ["appeared"] && witness.alert?.takesText == true)
    try desktop.key(.escape)
    #expect(witness.news == ["appeared", "no keys", "ended"] && witness.alert?.frame == nil)
  }

  @Test(arguments: ["text", "lines"])
  func aCompositionShowsButIsNoValueUntilCommitted(kind: String) throws {
    desktop.showForm(kind == "text" ? .text("a") : .lines("a"))
    try desktop.type("x")
    let (before, start) = (try desktop.picture(), try #require(try caret()))
    try desktop.send([nihao])
    #expect(try value("a") == "x" && desktop.picture() != before)
    #expect(try #require(try caret()).x > start.x + 20)
    try desktop.send([.composing(nil)])
    #expect(try desktop.picture() == before)
    try desktop.send([nihao, .committed("你好")])
    #expect(try value("a") == "x你好")
  }

  @Test func aCancelledCompositionLeavesTheSelection() throws {
    desktop.showForm(.text("a", value: "old"))
    try desktop.send([nihao, .composing(nil)])
    #expect(try value("a") == "old")
    try desktop.send([nihao, .committed("新")])
    #expect(try value("a") == "新")
  }

  @Test func tabAndAClickOnAButtonKeepWhatWasComposed() throws {
    let outcomes = desktop.showForm(.text("a"), .text("b", isRequired: true))
    var resets = 0
    try desktop.send([nihao])
    witness.alert?.onCompositionKept = { resets += 1 }
    try desktop.key(.tab)
    try desktop.send([.composing(Composition("世界"))])
    try desktop.click(at: desktop.panelControl("OK").frame.center)
    #expect(outcomes.responses.map(\.fields) == [["a": .text("ni hao"), "b": .text("世界")]])
    #expect(resets == 2)
  }

  @Test func aPasswordHasNoCaretAndTakesNoCommit() throws {
    desktop.showForm(.text("a"), .password("b", isRequired: true))
    #expect(try caret() != nil)
    try desktop.key(.tab)
    #expect(try caret() == nil)
    try desktop.send([nihao, .committed("你好")])
    #expect(try !desktop.panelControl("OK").isEnabled && value("a") == "")
  }

  @Test(arguments: [-5, 1, 999])
  func offsetsOutsideTheTextOrInsideALetterDoNoHarm(offset: Int) throws {
    desktop.showForm(.text("a"), .lines("b"))
    let odd = Composition("你\n\u{1}\u{301}", caret: offset, highlight: offset..<offset + 1)
    for _ in 0..<2 {
      try desktop.send([.composing(odd)])
      #expect(try caret() != nil)
      try desktop.key(.tab)
    }
    #expect(try value("a")?.hasPrefix("你") == true)
  }

  @Test func contentOfOnesOwnGetsTheEventsButTheyCannotAnswer() throws {
    let notepad = Notepad()
    let outcomes = desktop.show(notepad)
    try desktop.send([nihao, .committed("你好"), nihao])
    #expect(try outcomes.all.isEmpty && caret() == Rect(x: 10, y: 20, width: 1, height: 16))
    try desktop.key(.tab)
    #expect(notepad.events.suffix(2) == [.committed("ni hao"), .key(KeyPress(.tab))])
  }

  @Test func anAccessorysCaretCountsOnlyWhileItHasTheFocus() throws {
    desktop.showForm(.password("a")) { $0.accessory = Notepad() }
    #expect(try caret() == nil)
    try desktop.key(.tab, .shift)
    let origin = try desktop.panelControl("Notes").frame.origin
    #expect(try caret()?.origin == origin.offsetBy(x: 10, y: 20))
  }

  @Test func aPasswordFieldNamesTheLayout() throws {
    desktop.show(Prompt.password("Key"))
    var pictures = [try desktop.picture()]
    for name in ["English (US)", "Russian", nil] {
      let window = try desktop.readyWindow()
      let paints = window.paintCount
      window.status.keyboardLayout = name
      window.send(.statusChanged)
      desktop.settle()
      #expect(window.paintCount == paints + 1)
      pictures.append(try desktop.picture())
    }
    #expect(pictures[0] != pictures[1] && pictures[1] != pictures[2] && pictures[3] == pictures[0])
  }
}
