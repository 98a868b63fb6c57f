import AlertCore

/// One button. A click counts only if it is pressed and released on it.
final class Button: Block {
  /// How much of its looks a button gives up so that its label is not cut.
  enum Fit {
    case roomy, tight, tightAndSmall
  }

  private static let textStyle: TextStyle = TextStyle(weight: .medium, alignment: .center)
  static let sidePadding: Double = 12
  static let tightSidePadding: Double = 3

  let model: AlertButton
  let isDefault: Bool
  var frame: Rect = .zero
  var isEnabled: Bool = true
  /// Why it is disabled.
  var reason: String?
  var fit: Fit = .roomy
  let index: Int
  private let name: Caption
  private var label: (any TextLayout)?
  private var isPressed: Bool = false

  init(_ model: AlertButton, index: Int, isDefault: Bool) {
    self.model = model
    self.index = index
    self.isDefault = isDefault
    name = Caption(model.label, mnemonic: model.mnemonic)
  }

  var acceptsFocus: Bool { isEnabled }
  var caption: Caption? { name }

  var control: Control? {
    // A translated OK or Cancel also answers to its English name.
    let stock = Phrase.stockName(of: model.label).flatMap { $0 == model.label ? nil : $0 }
    return Control(
      .button, id: stock ?? "button-\(index)", label: model.label, frame: frame,
      isEnabled: isEnabled, value: reason)
  }

  func preferredWidth(standard: Double, in look: Look) -> Double {
    look.layout(model.label, Button.textStyle).size.width + 2 * Button.sidePadding
  }

  func height(forWidth width: Double, in look: Look) -> BlockHeight {
    let text = makeLabel(width: width, lines: 3, in: look)
    let line = text.size.height / Double(max(1, text.lineCount))
    return BlockHeight(max(40, text.size.height + 16), minimum: line + 4)
  }

  func arrange(in look: Look) {
    label = makeLabel(width: frame.width, lines: 3, in: look)
    for lines in [2, 1] where label.map({ $0.size.height > frame.height }) ?? false {
      label = makeLabel(width: frame.width, lines: lines, in: look)
    }
  }

  func draw(on canvas: any Canvas, in state: BlockState) {
    let theme = state.look.theme
    let isAccented = isDefault && model.role == .normal
    let isColored = isEnabled && (isAccented || model.role == .destructive)
    let isPlainText = model.role == .cancel && state.look.style.hasPlainCancel
    var fill = isColored ? (isAccented ? theme.accent : theme.destructive) : theme.button
    if isPlainText { fill = theme.panel }
    if isEnabled, state.isHovered(self) {
      fill = fill.mixed(with: isColored ? .black : theme.text, by: isPressed ? 0.2 : 0.08)
    }
    var ink = isColored ? theme.onAccent : isPlainText ? theme.secondaryText : theme.text
    if !isEnabled { ink = ink.opacity(0.45) }
    let radius = state.look.radius
    canvas.fill(Path(frame, radius: radius), with: fill)
    if let label {
      let top = frame.center.y - label.size.height / 2
      canvas.draw(label, at: Point(x: frame.x + padding, y: top), color: ink)
    }
    // The accent already says where Return goes, until the focus has been moved.
    if state.isFocused(self), isEnabled, !isAccented || state.focus.isNavigating {
      state.look.drawFocusRing(around: frame, radius: radius, on: canvas)
    }
  }

  func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .pointerDown(let press) where press.button == .primary:
      isPressed = isEnabled
      return .redraw
    case .pointerUp(let point):
      defer { isPressed = false }
      return isPressed && frame.contains(point) ? press() : .redraw
    case .pointerCancelled:
      isPressed = false
      return .redraw
    case .key(let key) where [.return, .space].contains(key.key) && key.modifiers.isEmpty:
      return press()
    case .activate:
      return press()
    default:
      return .ignored
    }
  }

  func press() -> BlockReaction { isEnabled ? .answer(index) : .handled }

  private var padding: Double { fit == .roomy ? Button.sidePadding : Button.tightSidePadding }

  private func makeLabel(width: Double, lines: Int, in look: Look) -> any TextLayout {
    var style = Button.textStyle
    style.lineLimit = lines
    if fit == .tightAndSmall { style.size = 12 }
    return name.layout(style, width: width - 2 * padding, in: look)
  }
}
