import XAlertCore

extension AlertField {
  /// One of `items`, from a menu. It starts on the one whose value is `selected`, or on none.
  public static func dropdown(
    _ id: String, label: String = "", items: [AlertItem], selected: String? = nil,
    placeholder: String = "", isRequired: Bool = false
  ) -> AlertField {
    let kind = DropdownKind(items: items, selected: selected, placeholder: placeholder)
    return AlertField(id: id, label: label, isRequired: isRequired, kind: kind)
  }
}

struct DropdownKind: FieldKind {
  var items: [AlertItem] = []
  var selected: String?
  var placeholder: String = ""

  func validate() throws(AlertError) {
    try AlertList(items.map(\.value)).validate()
    try Alert.checkLength(of: [placeholder])
    if let selected, !items.contains(where: { $0.value == selected }) {
      throw refusal(
        "a dropdown starts on '\(selected)', which is no item's value; give one that is")
    }
  }

  func makeField(id: String) -> any Field { Dropdown(id: id) }
}

/// A box that shows the chosen item, and opens a menu of them all.
final class Dropdown: Block, Field {
  private static let arrowWidth: Double = 36

  private(set) var isEdited: Bool = false
  private let id: String
  private var label: String = ""
  private var kind: DropdownKind = DropdownKind()
  private var chosen: Int?
  private weak var menu: Menu?

  init(id: String) {
    self.id = id
  }

  func update(to model: AlertField) -> Bool {
    guard let new = model.kind as? DropdownKind else { return false }
    let kept = isEdited ? item?.value : new.selected
    (kind, label, chosen) = (new, model.label, new.items.firstIndex { $0.value == kept })
    return true
  }

  var traits: FieldTraits { FieldTraits(request: .chooseOne) }
  var isFilled: Bool { chosen != nil }
  var value: FieldValue? {
    let items = item.map { [$0] } ?? []
    return .selection(
      FieldValue.Selection(
        rows: chosen.map { [$0] } ?? [], items: items.map(\.value), allowsSeveral: false,
        cells: items.map { [$0.value, $0.label] }))
  }

  override var acceptsFocus: Bool { true }
  override var control: Control? {
    var control = Control(.dropdown, id: id, label: label, frame: frame, value: item?.value ?? "")
    control.children = Control.Children(
      count: kind.items.count, isChosen: { [chosen] in $0 == chosen },
      make: { [kind, chosen, id] in
        Control(
          .row, id: "\(id)-row-\($0)", label: kind.items[$0].label, frame: .zero,
          value: String($0 == chosen))
      })
    (control.isExpanded, control.currentChild) = (menu != nil, menu?.state.cursor ?? chosen)
    control.placeholder = placeholder
    return control
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(env.fieldHeight)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    state.control(of: self).map { [.dropdown($0, menu: menu?.outlineRows(in: state))] } ?? []
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme) = (state.env, state.env.theme)
    if state.isHovered(self) {
      canvas.fill(Path(frame, radius: env.radius), with: theme.text.opacity(0.04))
    }
    env.drawBorder(of: frame, isFocused: state.isFocused(self), isWrong: error != nil, on: canvas)
    let area = env.mirrored(frame.trimmed(leading: 14, trailing: Dropdown.arrowWidth), in: frame)
    env.draw(
      item?.label ?? placeholder, in: area, color: item == nil ? env.placeholderColor : theme.text,
      on: canvas)
    let arrow = env.mirrored(
      frame.trimmed(leading: frame.width - Dropdown.arrowWidth - 2), in: frame)
    env.drawChevron(at: arrow.center, pointsUp: false, color: theme.secondaryText, on: canvas)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .pointerDown(let press) where press.button == .primary: return open(in: state)
    case .key(let press)
    where press.key == .space || (press.key == .down && press.modifiers == .alt):
      return state.context.isDeliberate ? open(in: state) : .handled
    case .key(let press) where press.modifiers.isEmpty && [.up, .down].contains(press.key):
      let next = chosen.map { $0 + (press.key == .up ? -1 : 1) } ?? 0
      return kind.items.indices.contains(next) && state.context.isMeant ? choose(next) : .handled
    case .key(let press) where !press.text.isEmpty && state.context.isDeliberate:
      _ = open(in: state)
      return state.host.popup?.content.handle(event, in: state).or(.redraw) ?? .redraw
    case .setValue(_, let values) where values.count == 1:
      guard !values[0].isVague(among: kind.items.lazy.map(\.label)) else { return .ignored }
      let place =
        kind.items.firstIndex { $0.label == values[0] }
        ?? kind.items.firstIndex { $0.value == values[0] }
      state.host.closePopup()
      return place.map(choose) ?? .ignored
    case .activate where menu == nil: return open(in: state)
    case .activate:
      state.host.closePopup()
      return .redraw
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
        defer { pressed = nil }
        // The second half of a double click on the box may land on a menu that lies over it.
        guard pressed?.press.clickCount == 1, let place = place(at: point) else {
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
      let item = items[self.state.cursor]
      return owner.kind.items.firstIndex(of: item).map(owner.choose) ?? .redraw
    }
  }
}
