import XAlertCore

extension AlertField {
  /// Texts that the user adds to and removes from. Read them with ``FieldValue/items``. What has been
  /// typed and not yet added counts as the last.
  public static func items(
    _ id: String, label: String = "", value: [String] = [], placeholder: String = "",
    isRequired: Bool = false
  ) -> AlertField {
    items(.text(id, label: label, placeholder: placeholder, isRequired: isRequired), value: value)
  }

  /// A list of what `entry` takes, which is a text field or a path field.
  package static func items(_ entry: AlertField, value: [String]) -> AlertField {
    var field = entry
    field.kind = ItemsKind(entry: entry.kind, value: value)
    return field
  }

  /// Has a list of items put each of them to its `check`, as a text, and no longer the whole.
  package mutating func checkItemByItem() {
    guard var list = kind as? ItemsKind else { return }
    list.check = check.take()
    kind = list
  }
}

extension FieldValue {
  /// The value of a list that the user adds to, or the items that are chosen in any other.
  public var items: [String]? { selection?.items }

  init(items: [String]) {
    self = .selection(
      Selection(rows: [], items: items, allowsSeveral: true, cells: items.map { [$0] }))
  }
}

struct ItemsKind: FieldKind {
  static let limit: Int = 1000

  var entry: any FieldKind
  var value: [String]
  var check: (@Sendable (FieldValue) -> String?)?

  func validate() throws(AlertError) {
    guard value.count <= ItemsKind.limit else {
      throw refusal("a list's \(value.count) items are past the limit of 1,000; give fewer")
    }
    try Alert.checkLength(of: value)
    try entry.validate()
  }

  func makeField(id: String) -> Field { ItemsField(self, id: id) }
}

/// A box to type an item in, a button that adds it, and below them the items so far.
final class ItemsField: Field {
  private static let gap: Double = 8

  private var kind: ItemsKind
  private let entry: TextField
  private let adder: ToolButton
  private let rows: ItemRows
  /// What is wrong with the first of the items that is wrong.
  private var itemFault: String?
  /// What was last refused, while that is still in the box.
  private var refused: String?

  init(_ kind: ItemsKind, id: String) {
    self.kind = kind
    entry = kind.entry.makeField(id: id + "-new") as? TextField ?? TextField(id: id + "-new")
    (adder, rows) = (ToolButton(.add, id: id + "-add"), ItemRows(id: id))
    super.init(id: id)
    (entry.alias, rows.field) = (id, self)
    adder.action = { [unowned self] in addTyped(in: $0) }
    // Return in an empty box goes on to the default button.
    entry.intercept = { [unowned self, own = entry.intercept] press, state in
      guard press.isPlain(.return), typed != nil else { return own(press, state) }
      addTyped(in: state)
      return .relayout
    }
    (entry as? PathField)?.onPick = { [unowned self] in edit(to: rows.items + $0) }
  }

  override func update(to model: AlertField) -> Bool {
    guard let new = model.kind as? ItemsKind else { return false }
    var single = model
    single.kind = new.entry
    guard entry.update(to: single) else { return false }
    (kind, label, rows.label) = (new, model.label, model.label)
    show(isEdited ? rows.items : new.value.compactMap(item(from:)))
    return true
  }

  override var error: String? { didSet { entry.error = error } }
  override var value: FieldValue? { FieldValue(items: rows.items + (typed.map { [$0] } ?? [])) }
  override var isFilled: Bool { !rows.items.isEmpty || typed != nil }
  override var fault: String? { entry.fault ?? typed.flatMap(fault(in:)) ?? itemFault }
  override var showsFaultAtOnce: Bool { itemFault != nil || (refused != nil && refused == typed) }
  override var parts: [Block] { entry.parts + [adder, rows] }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let list = rows.height(forWidth: width, in: env).ideal
    return BlockHeight(env.fieldHeight + (list > 0 ? ItemsField.gap + list : 0))
  }

  override func arrange(in env: BlockEnvironment) {
    let (line, gap) = (frame.top(env.fieldHeight), ItemsField.gap)
    adder.frame = env.mirrored(line.trailing(line.height), in: line)
    entry.arrange(at: env.mirrored(line.trimmed(trailing: line.height + gap), in: line), in: env)
    rows.arrange(at: frame.bottom(max(0, frame.height - line.height - gap)), in: env)
  }

  override func draw(with pen: Pen) {
    for block in [entry, adder, rows] { block.draw(with: pen) }
  }

  fileprivate func fault(in item: String) -> String? {
    item.utf8.count > Alert.textLimit ? Phrase.tooLong.text() : kind.check?(.text(item))
  }

  /// A blank is no item, and a path is made absolute.
  fileprivate func item(from text: String) -> String? {
    text.allSatisfy(\.isWhitespace) ? nil : (entry as? PathField)?.absoluteText(of: text) ?? text
  }

  fileprivate func edit(to items: [String]) {
    isEdited = true
    let hasGrown = items.count > rows.items.count
    show(Array(items.prefix(ItemsKind.limit)))
    if hasGrown { rows.scroll(to: .max) }
  }

  fileprivate func focusEntry(in state: BlockState) { state.host.focus = entry }

  private var typed: String? { entry.isFilled ? entry.value?.text : nil }

  private func show(_ items: [String]) {
    rows.items = items
    itemFault =
      items.lazy.compactMap { item in self.fault(in: item).map { "\(item): \($0)" } }.first
  }

  private func addTyped(in state: BlockState) {
    focusEntry(in: state)
    guard let item = typed, rows.items.count < ItemsKind.limit else { return }
    refused = (entry.fault ?? fault(in: item)) == nil ? nil : item
    guard refused == nil else { return }
    edit(to: rows.items + [item])
    rows.news = FieldPhrase.added.text(item)
    _ = entry.handle(.setValue(control: entry.id, values: [""]), in: state)
  }
}

/// The items of an ``ItemsField``, each with a cross that removes it.
private final class ItemRows: RowTable {
  private static let mostInView: Int = 5

  weak var field: ItemsField?
  var label: String = ""
  var items: [String] = []
  /// What a screen reader says of the last change.
  var news: String?
  private var cursor: Int = 0

  override var acceptsFocus: Bool { !items.isEmpty }
  override var selection: RowSelection { RowSelection(count: items.count, cursor: cursor) }
  override var idealCount: Int { min(items.count, ItemRows.mostInView) }
  override var statusLine: String? { news }
  override func identity(at place: Int) -> AnyHashable { "\(place) \(items[place])" }

  override var control: Control? {
    var control = listControl(
      label: label, chosenCount: items.count, chosen: items, isChosen: { _ in false },
      describe: { [items] row, place in row.label = items[place] })
    control.help = FieldPhrase.howToRemove.text()
    return control
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    pitch = max(34, env.lineHeight() + 14)
    return BlockHeight(Double(idealCount) * pitch)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    let isFocused = state.isFocused(self)
    guard let control = state.control(of: self) else { return [] }
    var table = Outline.Rows(
      control: control, count: items.count, cursor: isFocused ? selection.cursor : nil,
      height: idealCount,
      row: { [items] in .init(id: $0, cells: [StyledText(items[$0])], isChosen: false) },
      place: { $0 })
    table.faultInNewItem = { [weak field] in field?.item(from: $0).flatMap { field?.fault(in: $0) }
    }
    return [.rows(table)] + (isFocused ? [.note(control.help, .quiet)] : [])
  }

  override func drawRow(at place: Int, in row: Rect, with pen: Pen) {
    let (env, theme) = (pen.env, pen.theme)
    let ring: Double? = pen.state.isFocused(self) ? 2 : nil
    drawBand(row, at: place, fill: theme.button, ringWidth: ring, with: pen)
    let words = env.mirrored(row.trimmed(leading: 14, trailing: row.height + 4), in: row)
    pen.draw(env.layout(shortening: items[place], width: words.width), in: words, color: theme.text)
    let mark = cross(at: place, in: env)
    let isAimedAt =
      isHovered(place, in: pen.state) && pen.state.host.pointer.map(mark.contains) == true
    let color = isAimedAt ? theme.text : theme.secondaryText
    for x in [-4.0, 4] { pen.stroke([(-x, -4), (x, 4)], at: mark.center, with: color) }
  }

  override func click(_ place: Int, by press: PointerPress, in state: BlockState) -> BlockReaction {
    cursor = place
    // The next item has come under the second half of a double click.
    guard cross(at: place, in: state.env).contains(press.location), press.clickCount == 1 else {
      return .redraw
    }
    return remove(at: place, in: state)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press) where press.isPlain(.delete, .backspace):
      return selection.cursor.map { remove(at: $0, in: state) } ?? .handled
    case .key(let press):
      switch command(for: press, isTyping: false, isSteered: false) {
      case .step(let count): cursor = (selection.cursor ?? 0) + count
      case .jump(let place): cursor = place
      default: return .ignored
      }
      showCursor()
    case .activateChild(_, let place): cursor = place
    case .setValue(_, let values):
      guard let field, values.count <= ItemsKind.limit else { return .ignored }
      field.edit(to: values.compactMap(field.item(from:)))
      if items.isEmpty, state.isFocused(self) { field.focusEntry(in: state) }
      return .relayout
    case .pointerMoved: return super.handle(event, in: state).or(.redraw)
    default: return super.handle(event, in: state)
    }
    return .redraw
  }

  private func cross(at place: Int, in env: BlockEnvironment) -> Rect {
    let row = rect(at: place)
    return env.mirrored(row.trailing(row.height + 4), in: row)
  }

  private func remove(at place: Int, in state: BlockState) -> BlockReaction {
    guard state.context.isDeliberate else { return .handled }
    var rest = items
    news = FieldPhrase.removed.text(rest.remove(at: place))
    field?.edit(to: rest)
    if rest.isEmpty { field?.focusEntry(in: state) }
    return .relayout
  }
}
