import XAlertCore

/// A small button that belongs to a picker or a path field, and never answers the alert.
final class ToolButton: Block {
  private static let style: TextStyle = TextStyle(weight: .medium, alignment: .center, lineLimit: 1)

  var action: (BlockState) -> Void = { _ in }
  /// Its state, if it is a switch.
  var isOn: Bool?
  private let phrase: FilePhrase
  private let id: String

  init(_ phrase: FilePhrase, id: String) {
    (self.phrase, self.id) = (phrase, id)
  }

  override var acceptsFocus: Bool { true }
  override var isClickable: Bool { true }
  override var control: Control? {
    Control(
      isOn == nil ? .button : .checkbox, id: id, label: phrase.text(), frame: frame,
      value: isOn.map(String.init))
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    env.layout(phrase.text(), ToolButton.style).size.width.rounded(.up) + 2 * Button.sidePadding + 4
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme) = (state.env, state.env.theme)
    let radius = phrase == .browse ? env.radius : min(8, env.radius)
    let fill = isOn == true ? theme.accent : theme.button
    let ink = isOn == true ? theme.onAccent : theme.text
    canvas.fill(
      Path(frame, radius: radius), with: fill.mixed(with: ink, by: state.isHovered(self) ? 0.08 : 0)
    )
    if state.isFocused(self) { env.drawFocusRing(around: frame, radius: radius, on: canvas) }
    let centre = Point(x: frame.center.x.rounded(), y: frame.center.y.rounded())
    switch phrase {
    case .hiddenFiles: FileGlyph.drawEye(at: centre, isOpen: isOn == true, color: ink, on: canvas)
    case .newFolder: FileGlyph.drawNewFolder(at: centre, color: ink, on: canvas)
    default:
      let text = env.layout(phrase.text(), ToolButton.style, width: frame.width)
      canvas.draw(text, at: Point(x: frame.x, y: frame.center.y - text.size.height / 2), color: ink)
    }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press) where [.return, .space].contains(press.key) && press.modifiers.isEmpty:
      guard state.context.isDeliberate else { return .handled }
      action(state)
    case .activate: action(state)
    case .setValue(_, let values):
      guard let isOn, values.count == 1, let wanted = Bool(values[0]) else { return .ignored }
      if wanted != isOn { action(state) }
    default: return .ignored
    }
    return .relayout
  }
}
