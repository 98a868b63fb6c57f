/// An alert's controls as others may see them, made from any content's summary.
/// It holds no value of a sensitive alert.
package struct ControlTree {
  /// A control and what it contains. A child is made only when it is asked for.
  package struct Node {
    package let control: Control
    package let children: AnyRandomAccessCollection<Node>

    package init(_ control: Control, children: some RandomAccessCollection<Node> = [Node]()) {
      self.control = control
      self.children = AnyRandomAccessCollection(children)
    }
  }

  /// One difference between two trees, with the control as it now is.
  package enum Change: Hashable {
    /// The alert's title or text.
    case words
    case added(Control)
    case removed(id: String)
    case label(Control)
    case value(Control)
    case enabled(Control)
    case focused(Control)
  }

  /// The root: the alert's words, and its controls as a flat list.
  package private(set) var summary: AlertSummary
  private let makeNode: (Control) -> Node

  /// `makeNode` gives a control its children, such as the rows of a list.
  package init(_ summary: AlertSummary, makeNode: @escaping (Control) -> Node = { Node($0) }) {
    self.summary = summary
    self.makeNode = makeNode
    guard summary.isSensitive else { return }
    for index in summary.controls.indices { self.summary.controls[index].value = nil }
  }

  package var children: some RandomAccessCollection<Node> { summary.controls.lazy.map(makeNode) }

  /// Controls are matched by id. Their children are never walked.
  package func changes(since old: ControlTree) -> [Change] {
    var unmatched = old.summary.controls
    var changes: [Change] =
      (old.summary.title, old.summary.text) == (summary.title, summary.text) ? [] : [.words]
    for new in summary.controls {
      let index = unmatched.firstIndex { $0.id == new.id && $0.role == new.role }
      let known = index.map { unmatched.remove(at: $0) }
      if let known {
        if known.label != new.label { changes.append(.label(new)) }
        if known.value != new.value { changes.append(.value(new)) }
        if known.isEnabled != new.isEnabled { changes.append(.enabled(new)) }
      } else {
        changes.append(.added(new))
      }
      if new.isFocused, known?.isFocused != true { changes.append(.focused(new)) }
    }
    return unmatched.map { .removed(id: $0.id) } + changes
  }
}
