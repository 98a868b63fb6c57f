import XAlertCore

/// One button. Whether it may answer is for its panel to say.
final class Button: Block, ViewBlock {
  typealias Model = (button: AlertButton, index: Int, isDefault: Bool)

  /// How much of its looks a button gives up so that its label is not cut.
  enum Fit {
    case roomy, tight, tightAndSmall
  }

  private static let textStyle: TextStyle = TextStyle(weight: .medium, alignment: .center)
  static let sidePadding: Double = 12
  static let tightSidePadding: Double = 3

  private(set) var model: AlertButton
  private(set) var isDefault: Bool = false
  var isEnabled: Bool = true
  /// Why it is disabled.
  var reason: String?
  var fit: Fit = .roomy
  /// Those that press it. The first shows.
  var keys: [KeyChord] = []
  /// The rows of the fields that it uses.
  var usedFields: [Block] = []
  /// Whether the alert offers something else too, so that destroying is not what it asks about.
  private var isAlternative: Bool = false
  private(set) var index: Int = 0
  private var name: MnemonicLabel = MnemonicLabel("")
  private var label: (any TextLayout)?

  init(_ new: Model) { model = new.button }

  func update(to new: Model) -> Bool {
    (model, index, isDefault) = new
    (isEnabled, name) = (model.isEnabled, MnemonicLabel(model.label, mnemonic: model.mnemonic))
    return true
  }

  /// The buttons for `models`. One of `old` with the same label and role stays the same button.
  static func matching(_ models: [AlertButton], from old: [Button], isDefault: (Int) -> Bool)
    -> [Button]
  {
    let views = models.enumerated().map {
      View($1.role.rawValue + " " + $1.label, Button.self, ($1, $0, isDefault($0)))
    }
    let buttons = views.blocks(reusing: old).compactMap { $0 as? Button }
    let offers = models.count { $0.role != .cancel }
    for button in buttons { button.isAlternative = offers > 1 && !button.isDefault }
    return buttons
  }

  override var acceptsFocus: Bool { isEnabled }
  override var isClickable: Bool { isEnabled }
  override var mnemonicLabel: MnemonicLabel? { name }

  override var control: Control? {
    // A translated OK or Cancel also answers to its English name.
    let stock = Phrase.stockName(of: model.label).flatMap { $0 == model.label ? nil : $0 }
    var control = Control(
      .button, id: model.scriptName ?? stock ?? "button-\(index)", label: model.label, frame: frame,
      isEnabled: isEnabled, value: reason)
    (control.isDefault, control.alias) = (isDefault, model.id ?? model.stockID)
    control.keys = keys
    return control
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    labelWidth(in: env) + (keys.first.map { KeyCap($0, in: env).room } ?? 0) + 2
      * Button.sidePadding
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let text = makeLabel(width: width, lines: 3, in: env)
    return BlockHeight(max(40, text.size.height + 16), minimum: text.lineHeight + 4)
  }

  override func arrange(in env: BlockEnvironment) {
    label = makeLabel(width: frame.width, lines: 3, in: env)
    for lines in [2, 1] where label.map({ $0.size.height > frame.height }) ?? false {
      label = makeLabel(width: frame.width, lines: lines, in: env)
    }
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    Button.outline(of: [self], in: state)
  }

  static func outline(of buttons: [Button], in state: BlockState) -> [Outline.Item] {
    let all = buttons.compactMap { button -> Outline.Button? in
      guard var control = state.control(of: button) else { return nil }
      control.isDefault = button === state.host.returnButton
      return Outline.Button(control: control, role: button.model.role, uses: button.model.uses)
    }
    return all.isEmpty ? [] : [.buttons(all)]
  }

  override func draw(with pen: Pen) {
    let theme = pen.theme
    let isAccented = isDefault && model.role == .normal && pen.state.host.returnButton === self
    let isColored = isEnabled && (isAccented || (model.role == .destructive && !isAlternative))
    let isPlainText = model.role == .cancel && pen.env.style.hasPlainCancel
    var fill = isColored ? (isAccented ? theme.accent : theme.destructive) : theme.button
    if isPlainText { fill = theme.panel }
    if isEnabled, pen.state.isHovered(self) {
      let isPressed = pen.state.host.pressed?.isClick == true
      fill = fill.mixed(with: isColored ? .black : theme.text, by: isPressed ? 0.2 : 0.08)
    }
    var ink = isColored ? theme.onAccent : isPlainText ? theme.secondaryText : theme.text
    // Black was chosen for a pale accent.
    if isColored, !isAccented, ink == .black, theme.destructive.isDark { ink = .white }
    if isEnabled, !isColored, model.role == .destructive {
      ink = theme.error.mixed(with: theme.text, by: 0.2)
    }
    if !isEnabled { ink = ink.opacity(0.45) }
    let radius = pen.env.radius
    pen.fill(frame, radius: radius, with: fill)
    if isEnabled, !isColored, !isPlainText, pen.env.outlinesFills {
      pen.outline(frame, radius: radius, with: theme.border)
    }
    let (area, cap) = inside(of: frame, in: pen.env)
    if let label { pen.draw(label, from: area.x, in: frame, color: ink) }
    cap?.draw(atEndOf: frame.trimmed(sides: min(padding, 10)), ink: ink, with: pen)
    // The accent already says where Return goes, until the focus has been moved.
    if pen.state.isFocused(self), isEnabled, !isAccented || pen.state.host.isNavigating {
      pen.drawFocusRing(around: frame, radius: radius)
    }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let key) where key.isPlain(.return, .space): .answer(.button(index))
    case .activate: .answer(.button(index))
    default: .ignored
    }
  }

  private var padding: Double { fit == .roomy ? Button.sidePadding : Button.tightSidePadding }

  private func labelWidth(in env: BlockEnvironment) -> Double {
    env.layout(model.label, Button.textStyle).size.width
  }

  /// The label's area, and the cap unless that would crowd the label out. A label with room to
  /// spare stays in the middle, in line with those of the buttons above and below.
  private func inside(of bounds: Rect, in env: BlockEnvironment) -> (label: Rect, cap: KeyCap?) {
    let line = bounds.trimmed(sides: padding)
    guard let cap = keys.first.map({ KeyCap($0, in: env) }) else { return (line, nil) }
    let (wanted, left) = (labelWidth(in: env).rounded(.up), line.width - cap.room)
    guard left + 1 >= min(wanted, 48) else { return (line, nil) }
    let area = line.trimmed(leading: (left - wanted - 1).clamped(0, cap.room), trailing: cap.room)
    return (env.mirrored(area, in: bounds), cap)
  }

  private func makeLabel(width: Double, lines: Int, in env: BlockEnvironment) -> any TextLayout {
    var style = Button.textStyle
    style.lineLimit = lines
    if fit == .tightAndSmall { style.size = 12 }
    let area = inside(of: Rect(x: 0, y: 0, width: width, height: 0), in: env).label
    return name.layout(style, width: area.width, in: env)
  }
}
