import XAlertCore

/// A line of text whose value is also stepped: by the keys, and by two arrows at its trailing end.
class SteppedField: TextField {
  private static let arrowWidth: Double = 36

  override var trailingWidth: Double { SteppedField.arrowWidth }

  /// Whether a step that way would change nothing.
  func isStuck(going count: Int) -> Bool { false }

  /// Puts the value that is `count` steps away into the editor. Returns false if there is none.
  func step(by count: Int) -> Bool { false }

  /// For texts of these widths. It comes in steps, so that the boxes of a form line up.
  func boxWidth(holding texts: [Double]) -> Double {
    max(2, (((texts.max() ?? 0) + trailingWidth + 20) / 64).rounded(.up)) * 64
  }

  override func draw(with pen: Pen) {
    super.draw(with: pen)
    let centre = arrows(in: pen.env).center
    for count in [1, -1] {
      let color = pen.theme.secondaryText.opacity(isStuck(going: count) ? 0.35 : 1)
      pen.drawChevron(at: centre.offsetBy(y: -6 * Double(count)), pointsUp: count > 0, color: color)
    }
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    var count: Double?
    if case .key(let press) = event, press.modifiers.isEmpty, press.isVertical {
      count = press.knobSteps(in: state.env)
    } else if case .pointerDown(let press) = event, press.button == .primary,
      arrows(in: state.env).contains(press.location)
    {
      count = press.location.y < frame.center.y ? 1 : -1
    }
    guard let count else { return super.handle(event, in: state) }
    guard step(by: Int(count)) else { return .handled }
    isEdited = true
    return .redraw
  }

  private func arrows(in env: BlockEnvironment) -> Rect {
    env.mirrored(frame.trailing(SteppedField.arrowWidth + 2), in: frame)
  }
}
