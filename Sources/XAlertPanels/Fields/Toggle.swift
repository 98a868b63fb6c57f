import XAlertCore

extension AlertField {
  /// A box to tick.
  public static func checkbox(
    _ id: String, label: String, isChecked: Bool = false, isRequired: Bool = false
  ) -> AlertField {
    AlertField(
      id: id, label: label, isRequired: isRequired, kind: CheckboxKind(isChecked: isChecked))
  }
}

/// Something that is on or off: a checkbox, the line that unfolds details, or a password's eye.
final class Toggle: Field, ViewBlock {
  enum Style {
    case checkbox, disclosure, reveal
  }

  static let textInset: Double = Metrics.markSize + 10
  nonisolated static let words: [String: Bool] = [
    "true": true, "yes": true, "on": true, "1": true, "false": false, "no": false, "off": false,
    "0": false,
  ]

  var isOn: Bool = false
  override var label: String { didSet { name = MnemonicLabel(label) } }
  private let style: Style
  private var name: MnemonicLabel?
  private var text: (any TextLayout)?
  /// The mark and the label, without the empty rest of the row.
  private var area: Rect?

  init(_ style: Style, id: String) {
    self.style = style
    super.init(id: id)
  }

  convenience init(_ model: AlertField) { self.init(.checkbox, id: model.id) }

  override func update(to model: AlertField) -> Bool {
    guard let kind = model.kind as? CheckboxKind else { return false }
    (label, isOn) = (model.label, isEdited ? isOn : kind.isChecked)
    return true
  }

  override var drawsLabel: Bool { true }
  override var isClickable: Bool { true }
  override var value: FieldValue? { .checkbox(isOn) }
  override var isFilled: Bool { isOn }
  override var spacing: Double { 16 }
  /// A password manager types Tab to reach the next field, so the eye is no stop.
  override var acceptsFocus: Bool { style != .reveal }
  override var mnemonicLabel: MnemonicLabel? { style == .reveal ? nil : name }
  override var hitArea: Rect { area?.inset(by: -3) ?? frame }

  override var control: Control? {
    Control(
      style == .disclosure ? .disclosure : .checkbox, id: id, label: label,
      frame: area ?? frame, value: String(isOn))
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    text = name?.layout(TextStyle(lineLimit: 4), width: width - Toggle.textInset, in: env)
    return BlockHeight(max(Metrics.markSize, text?.size.height ?? 0))
  }

  override func arrange(in env: BlockEnvironment) {
    let spare = frame.width - Toggle.textInset - (text?.size.width ?? 0)
    area = env.mirrored(frame.trimmed(trailing: max(0, spare.rounded(.down))), in: frame)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    style == .reveal ? [] : super.outline(in: state)
  }

  override func draw(with pen: Pen) {
    guard let text, let area else { return drawEye(with: pen) }
    let mark = pen.env.mirrored(frame.top(text.lineHeight).leadingSquare(), in: frame)
    let isDim = style == .disclosure && !pen.state.isHovered(self)
    let ink = isDim ? pen.theme.secondaryText : pen.theme.text
    if style == .checkbox {
      pen.drawMark(in: mark, isOn: isOn)
    } else {
      let points = [(-2.0, -4.5), (2.5, 0), (-2, 4.5)].map { along, across in
        isOn ? (across, along) : (along * pen.env.direction, across)
      }
      pen.stroke(points, at: mark.center, with: ink, width: 1.75)
    }
    let place = pen.env.mirrored(frame.trimmed(leading: Toggle.textInset), in: frame)
    pen.draw(text, in: place, color: ink)
    guard pen.state.isFocused(self) else { return }
    pen.drawFocusRing(around: style == .checkbox ? mark : area, radius: 5)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press)
    where press.isPlain(.space) || (press.isPlain(.return) && style == .disclosure):
      return state.context.isDeliberate ? set(!isOn) : .handled
    case .activate: return set(!isOn)
    case .setValue(_, let values):
      return values.first.flatMap { Toggle.words[$0.lowercased()] }.map(set) ?? .ignored
    default: return .ignored
    }
  }

  private func set(_ isOn: Bool) -> BlockReaction {
    isEdited = isEdited || isOn != self.isOn
    self.isOn = isOn
    return style == .disclosure ? .relayout : .redraw
  }

  private func drawEye(with pen: Pen) {
    let color = pen.theme.secondaryText
    pen.drawEyelids(at: frame.center, reach: 8.5, color: color)
    pen.stroke([(0, 0), (0, 0)], at: frame.center, with: color, width: 5)
    if isOn { pen.stroke([(-7, 7), (7, -7)], at: frame.center, with: color) }
  }
}

/// A box to tick.
struct CheckboxKind: FieldKind {
  let isChecked: Bool

  func makeField(id: String) -> Field { Toggle(.checkbox, id: id) }
}
