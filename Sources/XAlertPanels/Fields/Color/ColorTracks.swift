import XAlertCore
import XAlertSupport

/// A part of the colour picker on which a knob is dragged, or moved by the keys.
class ColorTrack: ChooserPart<ColorChooser> {
  static var knobSize: Double { 18 }

  final var shade: HSVColor { chooser.shade }
  final var opaqueColor: Color {
    HSVColor(hue: shade.hue, saturation: shade.saturation, value: shade.value).color
  }

  /// The part of the colour that grows along the line of text, and perhaps one that grows upwards.
  var axes: [WritableKeyPath<HSVColor, Double>] { [] }
  /// What scripts and screen readers call the end of an axis.
  var steps: Double { 100 }
  /// Where the knob's centre can go.
  var travel: Rect { frame }
  /// The knob's place on each axis, from 0 to 1.
  final var position: [Double] { axes.map { shade[keyPath: $0] } }
  final var numbers: [String] { position.map { ($0 * steps).rounded().plainText } }

  override func chooseCurrent() { _ = chooser.choose(shade) }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .pointerDown(let press): return handle(.pointerMoved(press.location), in: state)
    case .pointerMoved(let point) where state.dragStart(on: self) != nil:
      let along = state.env.isRightToLeft ? travel.maxX - point.x : point.x - travel.x
      let down = (point.y - travel.y) / max(1, travel.height)
      return move(to: [along / max(1, travel.width), 1 - down])
    case .key(let press) where press.modifiers.isSubset(of: .shift):
      guard var count = press.knobSteps(in: state.env) else {
        return super.handle(event, in: state)
      }
      if abs(count) == 1, press.modifiers == .shift { count *= 10 }
      let axis = press.isVertical ? axes.count - 1 : 0
      // A bar's knob comes to rest on whole steps.
      var next = axes.count == 1 ? [(position[0] * steps).rounded() / steps] : position
      next[axis] += count / steps
      return move(to: next)
    case .setValue(_, let values):
      let next = values.flatMap { $0.split(separator: ",") }.map { (Double($0) ?? .nan) / steps }
      return next.count == axes.count && next.allSatisfy((0...1).contains)
        ? move(to: next) : .ignored
    default: return super.handle(event, in: state)
    }
  }

  /// The two ends of a gradient along `rect`, the leading one first.
  final func ends(of rect: Rect, in env: BlockEnvironment) -> (start: Point, end: Point) {
    let (left, right) = (rect.origin, rect.origin.offsetBy(x: rect.width))
    return env.isRightToLeft ? (right, left) : (left, right)
  }

  /// A white ring with a dark edge shows on every colour.
  final func drawKnob(_ color: Color, with pen: Pen) {
    let (env, size) = (pen.env, ColorTrack.knobSize)
    let along = env.isRightToLeft ? 1 - position[0] : position[0]
    let down = axes.count > 1 ? 1 - position[1] : 0.5
    let centre = travel.origin.offsetBy(x: along * travel.width, y: down * travel.height)
    let knob = Rect(around: centre, side: size)
    if pen.state.isFocused(self) {
      pen.fill(knob.inset(by: -3), radius: size, with: env.theme.panel)
      pen.drawFocusRing(around: knob, radius: size / 2)
    }
    pen.fill(knob, radius: size, with: .white)
    pen.fill(knob.inset(by: 3), radius: size, with: color)
    pen.outline(knob, radius: size / 2, with: Color.black.opacity(0.35))
  }

  private func move(to position: [Double]) -> BlockReaction {
    var next = shade
    for (axis, share) in zip(axes, position) { next[keyPath: axis] = share.clamped(0, 1) }
    return chooser.choose(next)
  }
}

/// Saturation across, and brightness upwards.
final class ShadeSquare: ColorTrack {
  override var control: Control? {
    var control = makeControl(
      .slider, label: ChooserPhrase.shade.text(), value: numbers.joined(separator: ","))
    let parts = ChooserPhrase.shadeParts.text(numbers[0] + "%", numbers[1] + "%")
    (control.spokenLabel, control.help) = ("\(control.label), \(parts)", shade.name)
    return control
  }

  /// The knob hangs over the edge, and can be picked up there.
  override var hitArea: Rect { frame.inset(by: -ColorTrack.knobSize / 2) }
  override var axes: [WritableKeyPath<HSVColor, Double>] { [\.saturation, \.value] }

  override func draw(with pen: Pen) {
    let (canvas, outline) = (pen.canvas, Path(frame, radius: pen.env.radius))
    let (start, end) = ends(of: frame, in: pen.env)
    canvas.fill(outline, blending: [.white, HSVColor(hue: shade.hue).color], from: start, to: end)
    canvas.fill(
      outline, blending: [.clear, .black], from: start, to: start.offsetBy(y: frame.height))
    pen.drawHairline(around: frame, radius: pen.env.radius)
    drawKnob(opaqueColor, with: pen)
  }
}

/// The bar of hues, or that of opacity.
final class ColorBar: ColorTrack {
  enum Part: String {
    case hue, alpha
  }

  static let height: Double = ColorTrack.knobSize
  private static let thickness: Double = 12

  private let part: Part

  init(_ part: Part, of chooser: ColorChooser) {
    self.part = part
    super.init(part.rawValue, of: chooser)
  }

  override var control: Control? {
    var control = makeControl(
      .slider, label: (part == .hue ? ChooserPhrase.hue : .opacity).text(),
      value: numbers[0])
    (control.range, control.step, control.help) = (0...steps, 1, part == .hue ? shade.name : "")
    return control
  }

  override var axes: [WritableKeyPath<HSVColor, Double>] { [part == .hue ? \.hue : \.alpha] }
  /// Degrees, or percent.
  override var steps: Double { part == .hue ? 360 : 100 }
  override var travel: Rect { frame.trimmed(sides: ColorTrack.knobSize / 2) }

  override func draw(with pen: Pen) {
    let (env, radius) = (pen.env, ColorBar.thickness / 2)
    let track = frame.middle(ColorBar.thickness)
    let colors =
      part == .hue
      ? (0...6).map { HSVColor(hue: Double($0) / 6).color }
      : [opaqueColor.opacity(0), opaqueColor]
    if part == .alpha { pen.drawChecks(in: track, radius: radius) }
    let (start, end) = ends(of: travel, in: env)
    pen.canvas.fill(Path(track, radius: radius), blending: colors, from: start, to: end)
    pen.drawHairline(around: track, radius: radius)
    drawKnob(part == .hue ? HSVColor(hue: shade.hue).color : shade.color, with: pen)
  }

}
