import Testing
import XAlertTestSupport

@testable import XAlertPanels

@MainActor
struct ViewTreeTests {
  func text(_ id: String, _ words: String, isHidden: Bool = false) -> View {
    View(id, TextBlock.self, .init(text: StyledText(words), role: .message), isHidden: isHidden)
  }

  @Test func aBlockFollowsItsIDThroughMovesAndHiding() {
    let stack = Stack()
    stack.show([text("a", "1"), text("b", "2")])
    let (a, b) = (stack.children[0], stack.children[1])
    stack.show([text("b", "3"), nil, text("a", "4", isHidden: true), text("c", "5")])
    #expect(stack.children[0] === b && stack.children[1] === a)
    #expect(stack.parts.map(\.viewID) == ["b", "c"])
    stack.show([text("a", "1")])
    #expect(stack.parts.count == 1 && stack.parts[0] === a)
    stack.show([text("b", "2")])
    #expect(stack.children[0] !== b)
  }

  @Test func anotherTypeOrARefusedModelGetsAnotherBlock() {
    let stack = Stack()
    stack.show([text("a", "1")])
    stack.show([View("a", FormRow.self, (.text("a"), false))])
    let first: FormRow? = stack["a"]
    stack.show([View("a", FormRow.self, (.checkbox("a", label: "A"), false))])
    let second: FormRow? = stack["a"]
    #expect(first?.field is TextField && second?.field is Toggle)
  }

  @Test func viewsThatShareAnIDAreMatchedInOrder() {
    let old = [text("a", "1"), text("a", "2")].blocks(reusing: [])
    let new = [text("a", "2"), text("a", "3")].blocks(reusing: old)
    #expect(new[0] === old[0] && new[1] === old[1] && new[0] !== new[1])
  }

  @Test func aNewTypeOfFieldIsOnlyAKindAndABlock() throws {
    let field = AlertField(id: "n", label: "Count", isRequired: true, kind: CounterKind())
    let desktop = FakeDesktop.make()
    let outcomes = desktop.showForm(field)
    #expect(try !desktop.panelControl("OK").isEnabled)
    #expect(try desktop.panelControl("n").frame.height > 0)
    try desktop.key(.up)
    try desktop.press("OK")
    #expect(outcomes.responses.first?.fields == ["n": .number(1)])

    let terminal = FakeTerminal()
    terminal.open(PanelUpdateTests.form(field))
    terminal.type(Keys.up, Keys.up, "\r")
    #expect(terminal.fields == ["n": .number(2)])
  }
}

private struct CounterKind: FieldKind {
  func makeField(id: String) -> Field { Counter(id: id) }
}

private final class Counter: Field {
  private var count: Double = 0

  override func update(to model: AlertField) -> Bool { model.kind is CounterKind }
  override var value: FieldValue? { .number(count) }
  override var isFilled: Bool { count > 0 }
  override var control: Control? { makeControl(.slider, label: "") }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    guard event == .key(KeyPress(.up)) else { return .ignored }
    count += 1
    return .redraw
  }
}
