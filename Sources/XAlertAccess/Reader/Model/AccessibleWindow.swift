import XAlertCore

/// The objects of one alert at one moment. A row is made only when it is asked for.
package struct AccessibleWindow {
  /// The most rows that a reader may be left to walk.
  static let shortListLimit: Int = 200

  /// The most gone rows that are remembered.
  private static let goneLimit: Int = 10_000

  package let view: ReaderView
  package private(set) var root: Accessible
  /// What lies below the root, apart from rows.
  private(set) var parts: [Accessible.ID: Accessible] = [:]
  /// The control with the focus.
  package private(set) var focus: Accessible?
  /// The list or the menu whose cursor the keys move.
  package private(set) var steered: Accessible?
  /// Lists that have been long stay tables, so that a filter does not replace them as one types.
  private var longLists: Set<String>
  // Readers never trust an object again once it has gone, so what comes back needs a new name.
  /// The names of the parts, by what they show.
  private var names: [String: String] = [:]
  private var nameCount: Int
  /// The rows that a reader has been told are gone.
  private var goneRows: Set<Accessible.ID>

  package init(_ view: ReaderView, number: Int, after old: AccessibleWindow? = nil) {
    (self.view, longLists) = (view, old?.longLists ?? [])
    (nameCount, goneRows) = (old?.nameCount ?? 0, old?.goneRows ?? [])
    let summary = view.summary
    root = Accessible(
      Accessible.ID(window: number), view.mode == .toast ? .notification : .alert,
      name: summary.title)
    root.frame = Rect(size: view.size)
    // A hotkey takes the keyboard for a moment, after which the whole alert would be read again.
    let staysActive = view.mode == .overlay && old?.isActive == true
    root.set(.active, view.isInView && (view.hasKeyboard || staysActive) && view.mode != .toast)
    root.set(.modal, view.mode == .overlay)
    root.set(.showing, view.isInView)

    // Content does not say where its words are. Readers sort them by their frames.
    let top = max(3, summary.controls.map(\.frame.y).filter { $0 > 0 }.min() ?? view.size.height)
    let labels = [
      ("text", summary.text), ("details", summary.details), ("hint", summary.hint ?? ""),
    ]
    .filter { !$1.isEmpty }
    for (index, (part, words)) in labels.enumerated() {
      let height = top / Double(labels.count)
      let frame = Rect(x: 0, y: height * Double(index), width: view.size.width, height: height)
      add(Accessible(name(part, after: old), label: words, frame: frame))
    }
    for control in summary.controls
    where control.role != .dropdown && control.children.count > AccessibleWindow.shortListLimit {
      longLists.insert(control.id)
    }
    // A reader that starts late walks the tree up to the focus, and must not meet every row.
    let (long, others) = (
      summary.controls.filter { longLists.contains($0.id) },
      summary.controls.filter { !longLists.contains($0.id) }
    )
    let keptFocus = view.hasKeyboard ? nil : old?.focus?.control?.id
    for var control in others + long {
      control.isFocused = isActive && (control.isFocused || control.id == keptFocus)
      add(control, after: old)
    }
    steered = findSteered()
  }

  package var isActive: Bool { root.states.contains(.active) }

  /// The heading that the focus is under. It tells apart fields that have the same label.
  var heading: Control? {
    guard let id = focus?.control?.id else { return nil }
    return view.summary.controls.prefix { $0.id != id }.last { $0.role == .heading }
  }

  /// The row that the keys are on.
  package var currentRow: Accessible? {
    steered.flatMap { list in list.control?.cursor.flatMap { child(of: list, at: $0) } }
  }

  package subscript(id: Accessible.ID) -> Accessible? {
    guard let row = id.row else { return id == root.id ? root : parts[id] }
    let found = parts[Accessible.ID(window: id.window, part: id.part)].flatMap {
      $0.hasRows ? child(of: $0, at: row.place) : nil
    }
    return found?.id == id ? found : nil
  }

  /// A reader has asked for an object that is not there.
  package mutating func noteGone(_ id: Accessible.ID) {
    guard id.row != nil else { return }
    if goneRows.count >= AccessibleWindow.goneLimit { goneRows = [] }
    goneRows.insert(id)
  }

  package func child(of parent: Accessible, at place: Int) -> Accessible? {
    guard (0..<parent.childCount).contains(place) else { return nil }
    guard parent.hasRows, let control = parent.control else { return parts[parent.children[place]] }
    var row = Accessible(rowAt: place, of: parent, showing: control.children[place])
    while goneRows.contains(row.id) { row.id.row?.digest &+= 1 }
    row.set(.focused, parent.id == steered?.id && place == control.cursor)
    return row
  }

  /// A list itself, or a dropdown's menu.
  package func rowHolder(of object: Accessible) -> Accessible {
    object.role == .comboBox ? child(of: object, at: 0) ?? object : object
  }

  /// The child that shows at a point of the panel. A table's rows lie in order, so few are made.
  package func child(of parent: Accessible, at point: Point) -> Accessible? {
    guard parent.hasRows, let rows = parent.control?.children else {
      return parent.children.compactMap { parts[$0] }.last { $0.frame.contains(point) }
    }
    guard parent.role == .table else {
      return rows.prefix(AccessibleWindow.shortListLimit).firstIndex { $0.frame.contains(point) }
        .flatMap { child(of: parent, at: $0) }
    }
    var (low, high) = (0, rows.count)
    while low < high {
      let middle = (low + high) / 2
      if rows[middle].frame.maxY <= point.y { low = middle + 1 } else { high = middle }
    }
    return parent.frame.contains(point) ? child(of: parent, at: low) : nil
  }

  /// The object for the control with this id.
  package func object(showing id: String) -> Accessible? {
    root.children.lazy.compactMap { parts[$0] }.first { $0.control?.id == id }
  }

  private mutating func name(_ subject: String, after old: AccessibleWindow?) -> Accessible.ID {
    var subject = subject
    while names[subject] != nil { subject += "+" }
    let known = old?.names[subject]
    if known == nil { nameCount += 1 }
    let part = known ?? String(nameCount)
    names[subject] = part
    return Accessible.ID(window: root.id.window, part: part)
  }

  private mutating func add(_ control: Control, after old: AccessibleWindow?) {
    let isLong = longLists.contains(control.id)
    // Readers remember an object's role, so another role needs another object.
    let role = Accessible.role(of: control, isLong: isLong)
    let id = name("\(role.rawValue) \(control.id)", after: old)
    var object = Accessible(id, showing: control, isLong: isLong)
    if role == .comboBox {
      var menu = Accessible(Accessible.ID(window: id.window, part: id.part + "menu"), .menu)
      (menu.parent, menu.index, menu.control) = (id, 0, control)
      menu.states.insert(.managesDescendants)
      menu.set(.showing, control.isExpanded && view.isInView)
      (parts[menu.id], object.children) = (menu, [menu.id])
    }
    add(object)
    if control.isFocused, focus == nil { focus = parts[id] }
  }

  private mutating func add(_ object: Accessible) {
    var object = object
    (object.parent, object.index) = (root.id, root.children.count)
    object.set(.showing, view.isInView)
    parts[object.id] = object
    root.children.append(object.id)
  }

  private func findSteered() -> Accessible? {
    guard let focus, let control = focus.control else { return nil }
    if focus.role == .comboBox { return control.isExpanded ? rowHolder(of: focus) : nil }
    return focus.hasRows ? focus : control.steeredList.flatMap(object(showing:))
  }
}

extension Control {
  /// The place of the current row. A short list need only say which row is focused or chosen.
  fileprivate var cursor: Int? {
    guard currentChild == nil, children.count <= AccessibleWindow.shortListLimit else {
      return currentChild
    }
    return children.firstIndex(where: \.isFocused) ?? children.chosen.first
  }
}
