import XAlertCore
import XAlertSupport

extension AlertField {
  /// One of `items`, from a menu. It starts on the one whose value is `selected`, or on none.
  public static func dropdown(
    _ id: String, label: String = "", items: [AlertItem], selected: String? = nil,
    placeholder: String = "", isRequired: Bool = false
  ) -> AlertField {
    let kind = DropdownKind(items: items, selected: selected, placeholder: placeholder)
    return AlertField(id: id, label: label, isRequired: isRequired, kind: kind)
  }

  /// The same, for items whose values may be alike. It starts on the one at `row`.
  package static func dropdown(
    _ id: String, label: String, items: [AlertItem], row: Int?, placeholder: String
  ) -> AlertField {
    let kind = DropdownKind(
      items: items, selected: row.map { items[$0].value }, row: row, placeholder: placeholder)
    return AlertField(id: id, label: label, isRequired: false, kind: kind)
  }
}

struct DropdownKind: FieldKind {
  var items: [AlertItem] = []
  var selected: String?
  /// Which of the items with that value is meant.
  var row: Int?
  var placeholder: String = ""

  func validate() throws(AlertError) {
    try AlertList(items.map(\.value)).validate()
    try Alert.checkLength(of: [placeholder])
    if let selected, !items.contains(where: { $0.value == selected }) {
      throw refusal(
        "a dropdown starts on '\(selected)', which is no item's value; give one that is")
    }
  }

  /// The place of the item with `value`, which is `likely` if several have it.
  func place(of value: String?, likely: Int?) -> Int? {
    guard let value else { return nil }
    if let likely, items.dropFirst(likely).first?.value == value { return likely }
    return items.firstIndex { $0.value.hasSameBytes(as: value) }
      ?? items.firstIndex { $0.value == value }
  }

  func makeField(id: String) -> Field { Dropdown(id: id) }
}

/// A box that shows the chosen item, and opens a menu of them all.
final class Dropdown: Field {
  private static let arrowWidth: Double = 36

  private var kind: DropdownKind = DropdownKind()
  private(set) var chosen: Int?
  private weak var menu: Menu?

  override func update(to model: AlertField) -> Bool {
    guard let new = model.kind as? DropdownKind else { return false }
    chosen =
      isEdited
      ? new.place(of: item?.value, likely: chosen) : new.place(of: new.selected, likely: new.row)
    (kind, label) = (new, model.label)
    return true
  }

  override var request: String { Phrase.chooseOne.text() }
  override var isFilled: Bool { chosen != nil }
  override var value: FieldValue? {
    let items = item.map { [$0] } ?? []
    return .selection(
      FieldValue.Selection(
        rows: chosen.map { [$0] } ?? [], items: items.map(\.value), allowsSeveral: false,
        cells: items.map { [$0.value, $0.label] }))
  }

  override var control: Control? {
    let (items, chosen) = (kind.items, chosen)
    var control = makeControl(.dropdown, label: label, value: item?.value ?? "")
    (control.isExpanded, control.placeholder) = (menu != nil, placeholder)
    let current = menu?.state.cursor ?? chosen
    return control.withRows(items.count, current: current, isChosen: { $0 == chosen }) {
      $0.label = items[$1].label
    }
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    state.control(of: self).map { [.dropdown($0, menu: menu?.outlineRows(in: state))] } ?? []
  }

  override func draw(with pen: Pen) {
    let (env, theme) = (pen.env, pen.theme)
    if pen.state.isHovered(self) {
      pen.fill(frame, radius: env.radius, with: theme.text.opacity(0.04))
    }
    pen.drawBorder(of: self)
    let area = env.mirrored(frame.trimmed(leading: 14, trailing: Dropdown.arrowWidth), in: frame)
    pen.draw(
      item?.label ?? placeholder, in: area, color: item == nil ? env.placeholderColor : theme.text)
    let arrow = env.mirrored(frame.trailing(Dropdown.arrowWidth + 2), in: frame)
    pen.drawChevron(at: arrow.center, pointsUp: false, color: theme.secondaryText)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .pointerDown(let press) where press.button == .primary: return open(in: state)
    case .key(let press)
    where press.key == .space || (press.key == .down && press.modifiers == .alt):
      return state.context.isDeliberate ? open(in: state) : .handled
    case .key(let press) where press.isPlain(.up, .down):
      let next = chosen.map { $0 + (press.key == .up ? -1 : 1) } ?? 0
      return kind.items.indices.contains(next) && state.context.isMeant ? choose(next) : .handled
    case .key(let press) where !press.text.isEmpty && state.context.isDeliberate:
      _ = open(in: state)
      return state.host.popup?.content.handle(event, in: state).or(.redraw) ?? .redraw
    case .setValue(_, let values) where values.count == 1:
      // A label that has lost bytes does not say which they were, and then the value does.
      let names = kind.items.map { $0.value.hasReplacementMark ? $0.value : $0.label }
      let name = SystemText(values[0]).restoring(state.context.markBytes).scriptName
      guard !name.isVague(among: names) else { return .ignored }
      let place =
        names.firstIndex { $0.hasSameBytes(as: name) } ?? names.firstIndex(of: name)
        ?? kind.place(of: name, likely: nil)
      state.host.closePopup()
      return place.map(choose) ?? .ignored
    case .activate: return menu == nil ? open(in: state) : state.host.closePopup()
    case .activateChild(_, let index) where kind.items.indices.contains(index):
      state.host.closePopup()
      return choose(index)
    default: return .ignored
    }
  }

  private var placeholder: String {
    kind.placeholder.isEmpty ? Phrase.chooseOne.text() : kind.placeholder
  }

  private var item: AlertItem? { chosen.map { kind.items[$0] } }

  private func open(in state: BlockState) -> BlockReaction {
    guard !kind.items.isEmpty else { return .handled }
    let opened = Menu(kind.items, selected: chosen, owner: self)
    state.host.openPopup(opened, from: self)
    menu = opened
    return .redraw
  }

  private func choose(_ place: Int) -> BlockReaction {
    (isEdited, chosen) = (isEdited || place != chosen, place)
    return .redraw
  }

  /// The open menu. It keeps the items that it opened with.
  private final class Menu: ListRows {
    private let items: [AlertItem]
    private let owner: Dropdown

    init(_ items: [AlertItem], selected: Int?, owner: Dropdown) {
      (self.items, self.owner) = (items, owner)
      super.init(AlertList(items.map(\.label), selected: selected.map { [$0] } ?? []), id: "")
    }

    // The box keeps the focus, and lists the items as its own children.
    override var acceptsFocus: Bool { false }
    override var focusOnClick: Block? { nil }
    override var controls: [Control] { [] }
    override var showsHover: Bool { false }
    override var barInset: Double { 18 }

    override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
      min(standard, super.preferredWidth(standard: standard, in: env))
    }

    override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
      switch event {
      case .key(let press)
      where press.key == .return || (press.key == .space && !isJumping(at: state.context.now)):
        return press.isRepeat ? .handled : pick(in: state)
      case .pointerUp(let point) where pressed != nil:
        // The second half of a double click on the box may land on a menu that lies over it.
        guard pressed.take()?.press.clickCount == 1, let place = place(at: point) else {
          return .handled
        }
        self.state.move(to: place)
        return pick(in: state)
      case .pointerMoved(let point):
        if let place = place(at: point) { self.state.move(to: place) }
        return super.handle(event, in: state)
      default: return super.handle(event, in: state)
      }
    }

    private func pick(in state: BlockState) -> BlockReaction {
      state.host.closePopup()
      let cursor = self.state.cursor
      return owner.kind.place(of: items[cursor].value, likely: cursor).map(owner.choose) ?? .redraw
    }
  }
}
