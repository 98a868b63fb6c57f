/// An alert's controls as others may see them, made from any content's summary.
/// For scripts, it holds no value of a sensitive alert.
package struct ControlTree {
  /// One difference between two trees, with the control as it now is.
  package enum Change: Hashable {
    /// The alert's title or text.
    case words
    case added(Control)
    case removed(id: String)
    case label(Control)
    case value(Control)
    case error(Control)
    case enabled(Control)
    case focused(Control)
  }

  /// The root: the alert's words and its controls, each with its children.
  package private(set) var summary: AlertSummary

  package init(_ summary: AlertSummary) {
    self.summary = summary
    guard summary.isSensitive else { return }
    for index in summary.controls.indices {
      (self.summary.controls[index].value, self.summary.controls[index].children) = (nil, .none)
    }
  }

  /// All that the screen shows, which a blind user needs of a sensitive alert too. A password field
  /// has no value, whatever its content says.
  package init(showing summary: AlertSummary) {
    self.summary = summary
    for index in summary.controls.indices where summary.controls[index].role == .password {
      (self.summary.controls[index].value, self.summary.controls[index].children) = (nil, .none)
    }
  }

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
        if known.error != new.error { changes.append(.error(new)) }
        if known.isEnabled != new.isEnabled { changes.append(.enabled(new)) }
      } else {
        changes.append(.added(new))
      }
      if new.isFocused, known?.isFocused != true { changes.append(.focused(new)) }
    }
    return unmatched.map { .removed(id: $0.id) } + changes
  }
}
