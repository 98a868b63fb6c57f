import XAlertCore

/// One of AT-SPI's events.
package struct AccessibleEvent: Equatable {
  package enum Kind: Equatable {
    case windowCreated, windowActivated, windowDeactivated, windowDestroyed
    case state(Accessible.State, Bool)
    case name(String)
    case description(String)
    case value(Double)
    case childAdded(Accessible.ID, at: Int)
    case childRemoved(Accessible.ID, at: Int)
    case currentRow(Accessible.ID)
    case selectionChanged, rowsChanged
    case textInserted(String, at: Int)
    case textDeleted(String, at: Int)
    case caretMoved(to: Int)
    case textSelectionChanged
  }

  package let source: Accessible.ID
  package let kind: Kind

  package init(_ source: Accessible.ID, _ kind: Kind) {
    (self.source, self.kind) = (source, kind)
  }
}

extension AccessibleWindow {
  /// What a reader that knows nothing of the alert must hear.
  package var greeting: [AccessibleEvent] {
    guard view.mode != .toast else {
      return view.isInView ? [AccessibleEvent(root.id, .state(.showing, true))] : []
    }
    guard isActive else { return [] }
    return [.state(.active, true), .windowActivated].map { AccessibleEvent(root.id, $0) }
      + focusEvents(since: nil)
  }

  package var farewell: [AccessibleEvent] {
    let kinds: [AccessibleEvent.Kind] =
      (isActive ? [.state(.active, false), .windowDeactivated] : []) + [
        .windowDestroyed, .state(.defunct, true),
      ]
    return kinds.map { AccessibleEvent(root.id, $0) }
  }

  /// Readers keep a copy of the tree, so every difference is an event. The focus moves once
  /// that copy is up to date.
  package func events(since old: AccessibleWindow) -> [AccessibleEvent] {
    var (events, late): ([AccessibleEvent], [AccessibleEvent]) = ([], [])
    for change in root.children.difference(from: old.root.children) {
      switch change {
      case .remove(let index, let id, _):
        events.append(AccessibleEvent(root.id, .childRemoved(id, at: index)))
      case .insert(let index, let id, _):
        events.append(AccessibleEvent(root.id, .childAdded(id, at: index)))
      }
    }
    let ids = root.children.flatMap { [$0] + (parts[$0]?.children ?? []) }
    for id in [root.id] + ids {
      guard let new = self[id], let known = old[id] else { continue }
      let changes = new.changes(since: known).map { AccessibleEvent(id, $0) }
      // Until the focus has moved on, Orca would say the error of the field that is being left.
      let isLeft = id == old.focus?.id && id != focus?.id
      for change in changes {
        if isLeft, case .description = change.kind {
          late.append(change)
        } else {
          events.append(change)
        }
      }
    }
    if isActive != old.isActive {
      events.append(AccessibleEvent(root.id, isActive ? .windowActivated : .windowDeactivated))
    }
    return events + focusEvents(since: old) + late
  }

  private func focusEvents(since old: AccessibleWindow?) -> [AccessibleEvent] {
    guard let focus else { return [] }
    let (row, oldRow) = (currentRow, old?.currentRow)
    let isNew = focus.id != old?.focus?.id
    let arrival = AccessibleEvent(focus.id, .state(.focused, true))
    guard let row, let steered else {
      // Closing a menu brings the reader back to its box.
      return isNew || (oldRow != nil && focus.text == old?.focus?.text) || oldRow?.role == .menuItem
        ? [arrival] : []
    }
    guard isNew || row.id != oldRow?.id else {
      return oldRow.map(row.changes)?.map { AccessibleEvent(row.id, $0) } ?? []
    }
    let move = AccessibleEvent(steered.id, .currentRow(row.id))
    // Told that a list has the focus, Orca fetches every selected row.
    if isNew, !focus.hasSelection || focus.control?.children.chosen.count ?? 0 <= 1 {
      // Of two moves of the focus, it would also drop the first.
      return [arrival, move]
    }
    return [move, AccessibleEvent(row.id, .state(.focused, true))]
  }
}

extension Accessible {
  fileprivate func changes(since old: Accessible) -> [AccessibleEvent.Kind] {
    var kinds: [AccessibleEvent.Kind] = []
    if name != old.name { kinds.append(.name(name)) }
    // A reason that counts down would be spoken every second.
    let isTicking = role == .pushButton && states == old.states && states.contains(.focused)
    if description != old.description, !isTicking { kinds.append(.description(description)) }
    for state in states.symmetricDifference(old.states).sorted(by: { $0.rawValue < $1.rawValue })
    where state != .focused || !states.contains(.focused) {
      kinds.append(.state(state, states.contains(state)))
    }
    if let text, let known = old.text { kinds += changes(to: text, from: known) }
    if let number, number.value != old.number?.value { kinds.append(.value(number.value)) }
    if hasRows, childCount != old.childCount { kinds.append(.rowsChanged) }
    // Orca goes to the selected row on hearing this, which is right only in a closed dropdown.
    if role == .comboBox, text != old.text, states.contains(.focused),
      !old.states.contains(.expanded)
    {
      kinds.append(.selectionChanged)
    }
    return kinds
  }

  private func changes(to text: AccessibleText, from old: AccessibleText) -> [AccessibleEvent.Kind]
  {
    let caret: [AccessibleEvent.Kind] = text.caret == old.caret ? [] : [.caretMoved(to: text.caret)]
    var edits: [AccessibleEvent.Kind] = []
    // Readers fetch other text when they need it, and a log may be long and change often.
    if states.contains(.editable), !text.string.utf8.elementsEqual(old.string.utf8) {
      let (offset, removed, added) = text.edit(since: old)
      if !removed.isEmpty { edits.append(.textDeleted(removed, at: offset)) }
      if !added.isEmpty { edits.append(.textInserted(added, at: offset)) }
    }
    let isSelecting =
      text.selection != old.selection && !(text.selection.isEmpty && old.selection.isEmpty)
    // In a filter, the caret brings the reader back from the list in time to hear the edit.
    return (control?.steeredList == nil ? edits + caret : caret + edits)
      + (isSelecting ? [.textSelectionChanged] : [])
  }
}
