import XAlertCore

/// A small button that belongs to a picker or a field, and never answers the alert.
final class ToolButton: Block {
  enum Purpose {
    case add, back, browse, hiddenFiles, newFolder
  }

  private static let style: TextStyle = TextStyle(weight: .medium, alignment: .center, lineLimit: 1)

  var action: (BlockState) -> Void = { _ in }
  /// Its state, if it is a switch.
  var isOn: Bool?
  var isEnabled: Bool = true
  private let purpose: Purpose

  init(_ purpose: Purpose, id: String) {
    self.purpose = purpose
    super.init(id: id)
  }

  override var acceptsFocus: Bool { isEnabled }
  override var isClickable: Bool { isEnabled }
  override var control: Control? {
    var control = makeControl(
      isOn == nil ? .button : .checkbox, label: label, value: isOn.map(String.init))
    control.isEnabled = isEnabled
    return control
  }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    env.layout(label, ToolButton.style).size.width.rounded(.up) + 2 * Button.sidePadding + 4
  }

  override func draw(with pen: Pen) {
    let (env, theme) = (pen.env, pen.theme)
    let radius = purpose == .browse || purpose == .add ? env.radius : min(8, env.radius)
    let fill = isOn == true ? theme.accent : theme.button
    let ink = isOn == true ? theme.onAccent : theme.text.opacity(isEnabled ? 1 : 0.35)
    pen.fill(
      frame, radius: radius, with: fill.mixed(with: ink, by: pen.state.isHovered(self) ? 0.08 : 0))
    if pen.state.isFocused(self) { pen.drawFocusRing(around: frame, radius: radius) }
    let centre = Point(x: frame.center.x.rounded(), y: frame.center.y.rounded())
    switch purpose {
    case .back: pen.drawChevron(at: centre, pointsBack: true, color: ink)
    case .hiddenFiles: pen.drawEye(at: centre, isOpen: isOn == true, color: ink)
    case .newFolder: pen.drawNewFolder(at: centre, color: ink)
    case .add:
      for line in [[(-6.0, 0.0), (6, 0)], [(0, -6), (0, 6)]] {
        pen.stroke(line, at: centre, with: ink, width: 2)
      }
    case .browse: pen.draw(label, style: ToolButton.style, in: frame, color: ink)
    }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .key(let press) where press.isPlain(.return, .space):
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

  private var label: String {
    switch purpose {
    case .add: FilePhrase.add.text()
    case .back: Phrase.back.text()
    case .browse: FilePhrase.browse.text()
    case .hiddenFiles: FilePhrase.hiddenFiles.text()
    case .newFolder: FilePhrase.newFolder.text()
    }
  }
}
