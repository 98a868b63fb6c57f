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
final class Toggle: Block, Field, ViewBlock {
  enum Style {
    case checkbox, disclosure, reveal
  }

  static let textInset: Double = Metrics.markSize + 10
  nonisolated static let words: [String: Bool] = [
    "true": true, "yes": true, "on": true, "1": true, "false": false, "no": false, "off": false,
    "0": false,
  ]

  var isOn: Bool = false
  var label: String = "" { didSet { name = MnemonicLabel(label) } }
  private(set) var isEdited: Bool = false
  private let style: Style
  private let id: String
  private var name: MnemonicLabel?
  private var text: (any TextLayout)?
  /// The mark and the label, without the empty rest of the row.
  private var area: Rect?

  init(_ style: Style, id: String) {
    self.style = style
    self.id = id
  }

  convenience init(_ model: AlertField) { self.init(.checkbox, id: model.id) }

  func update(to model: AlertField) -> Bool {
    guard let kind = model.kind as? CheckboxKind else { return false }
    (label, isOn) = (model.label, isEdited ? isOn : kind.isChecked)
    return true
  }

  var traits: FieldTraits { FieldTraits(isInline: true) }
  override var isClickable: Bool { true }
  var value: FieldValue? { .checkbox(isOn) }
  var isFilled: Bool { isOn }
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
    style == .reveal ? [] : state.control(of: self).map { [.toggle($0)] } ?? []
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme) = (state.env, state.env.theme)
    guard let text, let area else { return drawEye(on: canvas, color: theme.secondaryText) }
    let line = Rect(x: frame.x, y: frame.y, width: frame.width, height: text.lineHeight)
    let mark = env.mirrored(BlockEnvironment.mark(startingAt: line), in: frame)
    let isDim = style == .disclosure && !state.isHovered(self)
    let ink = isDim ? theme.secondaryText : theme.text
    if style == .checkbox {
      env.drawMark(in: mark, isOn: isOn, isRound: false, on: canvas)
    } else {
      let side: Double = env.isRightToLeft ? -1 : 1
      let points = [(-2.0, -4.5), (2.5, 0), (-2, 4.5)].map { along, across in
        mark.center.offsetBy(x: isOn ? across : along * side, y: isOn ? along : across)
      }
      canvas.stroke(Path(through: points), with: ink, width: 1.75)
    }
    let place = env.mirrored(frame.trimmed(leading: Toggle.textInset), in: frame)
    env.draw(text, in: place, color: ink, on: canvas)
    guard state.isFocused(self) else { return }
    env.drawFocusRing(around: style == .checkbox ? mark : area, radius: 5, on: canvas)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press) where press.modifiers.isEmpty:
      guard press.key == .space || (press.key == .return && style == .disclosure) else {
        return .ignored
      }
      return state.context.isDeliberate ? set(!isOn) : .handled
    case .activate:
      return set(!isOn)
    case .setValue(_, let values):
      return values.first.flatMap { Toggle.words[$0.lowercased()] }.map(set) ?? .ignored
    default:
      return .ignored
    }
  }

  private func set(_ isOn: Bool) -> BlockReaction {
    isEdited = isEdited || isOn != self.isOn
    self.isOn = isOn
    return style == .disclosure ? .relayout : .redraw
  }

  private func drawEye(on canvas: any Canvas, color: Color) {
    func point(_ x: Double, _ y: Double) -> Point { frame.center.offsetBy(x: x, y: y) }
    var eye = Path(through: [point(-8.5, 0)])
    eye.curve(to: point(8.5, 0), control1: point(-4.5, -7.5), control2: point(4.5, -7.5))
    eye.curve(to: point(-8.5, 0), control1: point(4.5, 7.5), control2: point(-4.5, 7.5))
    canvas.stroke(eye, with: color, width: 1.5)
    canvas.stroke(Path(through: [point(0, 0), point(0, 0)]), with: color, width: 5)
    if isOn { canvas.stroke(Path(through: [point(-7, 7), point(7, -7)]), with: color, width: 1.5) }
  }
}

/// A box to tick.
struct CheckboxKind: FieldKind {
  let isChecked: Bool

  func makeField(id: String) -> any Field { Toggle(.checkbox, id: id) }
}
