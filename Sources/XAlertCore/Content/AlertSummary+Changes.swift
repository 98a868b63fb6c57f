extension AlertSummary {
  /// One difference between two summaries, with the control as it now is.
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

  /// Whether its values may give a secret away.
  package var isSecret: Bool { isSensitive && !isApproval }

  /// What scripts may see.
  package var forScripts: AlertSummary { hidingValues { _ in isSecret } }

  /// All that the screen shows, which a blind user needs of a sensitive alert too. A password field
  /// has no value, whatever its content says.
  var forReaders: AlertSummary { hidingValues { $0.role == .password } }

  private func hidingValues(where isHidden: (Control) -> Bool) -> AlertSummary {
    var summary = self
    for index in controls.indices where isHidden(controls[index]) {
      (summary.controls[index].value, summary.controls[index].children) = (nil, .none)
    }
    return summary
  }

  /// Controls are matched by id. Their children are never walked.
  package func changes(since old: AlertSummary) -> [Change] {
    var unmatched = old.controls
    var changes: [Change] = (old.title, old.text) == (title, text) ? [] : [.words]
    for new in controls {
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
