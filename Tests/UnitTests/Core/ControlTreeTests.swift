import Testing
import XAlertTestSupport

struct ControlTreeTests {
  static func tree(_ controls: Control..., isSensitive: Bool = false) -> AlertSummary {
    AlertSummary(title: "T", controls: controls, isSensitive: isSensitive).forScripts
  }

  static func field(_ id: String, _ value: String, isFocused: Bool = false) -> Control {
    Control(.text, label: id, frame: .zero, isFocused: isFocused, value: value)
  }

  @Test func changesAreFoundById() {
    let old = Self.tree(Self.field("a", "1"), Self.field("b", "2"), Self.field("c", "3"))
    let (b, d) = (Self.field("b", "4", isFocused: true), Self.field("d", ""))
    #expect(
      Self.tree(b, Self.field("a", "1"), d).changes(since: old)
        == [.removed(id: "c"), .value(b), .focused(b), .added(d)])
  }

  @Test func aSensitiveAlertTellsNoValue() {
    let new = Self.tree(Self.field("a", "2"), isSensitive: true)
    #expect(new.controls.map(\.value) == [nil])
    #expect(new.changes(since: Self.tree(Self.field("a", "1"), isSensitive: true)).isEmpty)
  }

  @MainActor @Test func aListsRowsAreItsChildren() throws {
    let desktop = FakeDesktop.make()
    desktop.show(Prompt.chooseSeveral("Pick", from: (0..<100_000).map { "row \($0)" }))
    try desktop.type("9999")
    try desktop.key(.down)
    try desktop.key(.space)
    var summary = try #require(desktop.top)
    let list = try #require(summary.controls.first { $0.role == .list })
    #expect(list.children.count == 19 && list.children.last?.label == "row 99999")
    #expect(list.children.prefix(3).map(\.value) == ["false", "true", "false"])
    #expect(list.children[1].isFocused && list.frame.contains(list.children[1].frame.center))
    summary.isSensitive = true
    #expect(summary.forScripts.controls.allSatisfy { $0.children.isEmpty })
  }
}
