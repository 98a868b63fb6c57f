import TestSupport
import Testing

struct ControlTreeTests {
  static func tree(_ controls: Control..., isSensitive: Bool = false) -> ControlTree {
    ControlTree(AlertSummary(title: "T", controls: controls, isSensitive: isSensitive))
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
    #expect(new.children.map(\.control.value) == [nil])
    #expect(new.changes(since: Self.tree(Self.field("a", "1"), isSensitive: true)).isEmpty)
  }

  @Test func onlyTheRowsAskedForAreMade() throws {
    var made = 0
    let rows = (0..<100_000).lazy.map { row in
      made += 1
      return ControlTree.Node(Self.field("row \(row)", ""))
    }
    let summary = Self.tree(Self.field("list", "")).summary
    let tree = ControlTree(summary) { ControlTree.Node($0, children: rows) }
    let list = try #require(tree.children.first).children
    #expect(tree.changes(since: tree).isEmpty && list.count == 100_000)
    #expect(list.last?.control.id == "row 99999" && made == 1)
  }
}
