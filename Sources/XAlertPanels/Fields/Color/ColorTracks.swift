import XAlertCore

/// A part of the colour picker on which a knob is dragged, or moved by the keys.
class ColorTrack: ChooserPart {
  static let knobSize: Double = 18

  private var isDragging: Bool = false

  final var picker: ColorChooser? { chooser as? ColorChooser }
  final var shade: HSVColor { picker?.shade ?? HSVColor(hue: 0) }

  /// The knob's place, from 0 to 1 along the line of text and downwards.
  var position: Point { .zero }
  /// Where the knob's centre can go.
  var travel: Rect { frame }
  func shade(at position: Point) -> HSVColor { shade }
  func position(after press: KeyPress, across: Double) -> Point? { nil }
  /// The place that a script means by these numbers.
  func position(for numbers: [Double]) -> Point? { nil }

  override func chooseCurrent() { _ = picker?.choose(shade) }

  override func react(to event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .pointerDown(let press) where press.button == .primary:
      isDragging = true
      return react(to: .pointerMoved(press.location), in: state)
    case .pointerMoved(let point) where isDragging:
      let along = state.env.isRightToLeft ? travel.maxX - point.x : point.x - travel.x
      return move(
        to: Point(x: along / max(1, travel.width), y: (point.y - travel.y) / max(1, travel.height)))
    case .pointerUp, .pointerCancelled:
      isDragging = false
      return .handled
    case .key(let press) where press.modifiers.isSubset(of: .shift):
      return position(after: press, across: state.env.isRightToLeft ? -1 : 1).map(move) ?? .ignored
    case .setValue(_, let values):
      let numbers = values.flatMap { $0.split(separator: ",") }.map { Double($0) ?? .nan }
      guard let place = position(for: numbers), [place.x, place.y].allSatisfy((0...1).contains)
      else { return .ignored }
      return move(to: place)
    default: return .ignored
    }
  }

  /// The two ends of a gradient along `rect`, the leading one first.
  final func ends(of rect: Rect, in env: BlockEnvironment) -> (start: Point, end: Point) {
    let (left, right) = (rect.origin, rect.origin.offsetBy(x: rect.width))
    return env.isRightToLeft ? (right, left) : (left, right)
  }

  /// A white ring with a dark edge shows on every colour.
  final func drawKnob(_ color: Color, on canvas: any Canvas, in state: BlockState) {
    let (env, size) = (state.env, ColorTrack.knobSize)
    let along = env.isRightToLeft ? 1 - position.x : position.x
    let knob = Rect(
      x: (travel.x + along * travel.width - size / 2).rounded(),
      y: (travel.y + position.y * travel.height - size / 2).rounded(), width: size, height: size)
    if state.isFocused(self) {
      canvas.fill(Path(knob.inset(by: -3), radius: size), with: env.theme.panel)
      env.drawFocusRing(around: knob, radius: size / 2, on: canvas)
    }
    canvas.fill(Path(knob, radius: size), with: .white)
    canvas.fill(Path(knob.inset(by: 3), radius: size), with: color)
    canvas.outline(knob, radius: size / 2, with: Color.black.opacity(0.35), width: 1)
  }

  private func move(to place: Point) -> BlockReaction {
    let place = Point(x: max(0, min(place.x, 1)), y: max(0, min(place.y, 1)))
    return picker?.choose(shade(at: place)) ?? .ignored
  }
}

/// Saturation across, and brightness upwards.
final class ShadeSquare: ColorTrack {
  private let id: String

  init(id: String) {
    self.id = id
  }

  override var control: Control? {
    let percents = [shade.saturation, shade.value].map { ($0 * 100).rounded().plainText }
    var control = Control(
      .slider, id: id, label: ChooserPhrase.shade.text(), frame: frame,
      value: percents.joined(separator: ","))
    let parts = ChooserPhrase.shadeParts.text(percents[0] + "%", percents[1] + "%")
    (control.spokenLabel, control.help) = ("\(control.label), \(parts)", shade.name)
    return control
  }

  /// The knob hangs over the edge, and can be picked up there.
  override var hitArea: Rect { frame.inset(by: -ColorTrack.knobSize / 2) }
  override var position: Point { Point(x: shade.saturation, y: 1 - shade.value) }

  override func shade(at position: Point) -> HSVColor {
    var next = shade
    (next.saturation, next.value) = (position.x, 1 - position.y)
    return next
  }

  override func position(after press: KeyPress, across: Double) -> Point? {
    let step = press.modifiers.isEmpty ? 0.01 : 0.1
    let moves: [KeyPress.Key: (x: Double, y: Double)] = [
      .left: (-across * step, 0), .right: (across * step, 0), .up: (0, -step), .down: (0, step),
      .pageUp: (0, -0.1), .pageDown: (0, 0.1), .home: (-1, 0), .end: (1, 0),
    ]
    return moves[press.key].map { position.offsetBy(x: $0.x, y: $0.y) }
  }

  override func position(for numbers: [Double]) -> Point? {
    numbers.count == 2 ? Point(x: numbers[0] / 100, y: 1 - numbers[1] / 100) : nil
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let env = state.env
    let (outline, (start, end)) = (Path(frame, radius: env.radius), ends(of: frame, in: env))
    canvas.fill(outline, blending: [.white, HSVColor(hue: shade.hue).color], from: start, to: end)
    canvas.fill(
      outline, blending: [.clear, .black], from: start, to: start.offsetBy(y: frame.height))
    env.drawHairline(around: frame, radius: env.radius, on: canvas)
    drawKnob(shade.opaqueColor, on: canvas, in: state)
  }
}

/// The bar of hues, or that of opacity.
final class ColorBar: ColorTrack {
  enum Part {
    case hue, alpha
  }

  static let height: Double = ColorTrack.knobSize
  private static let thickness: Double = 12

  private let part: Part
  private let id: String

  init(_ part: Part, id: String) {
    (self.part, self.id) = (part, id)
  }

  override var control: Control? {
    var control = Control(
      .slider, id: id, label: (part == .hue ? ChooserPhrase.hue : .opacity).text(), frame: frame,
      value: (position.x * steps).rounded().plainText)
    (control.range, control.step, control.help) = (0...steps, 1, part == .hue ? shade.name : "")
    return control
  }

  override var position: Point { Point(x: part == .hue ? shade.hue : shade.alpha, y: 0.5) }
  override var travel: Rect {
    frame.trimmed(leading: ColorTrack.knobSize / 2, trailing: ColorTrack.knobSize / 2)
  }

  override func shade(at position: Point) -> HSVColor {
    var next = shade
    if part == .hue { next.hue = position.x } else { next.alpha = position.x }
    return next
  }

  override func position(after press: KeyPress, across: Double) -> Point? {
    let step: Double = press.modifiers.isEmpty ? 1 : 10
    let moves: [KeyPress.Key: Double] = [
      .left: -across * step, .right: across * step, .up: step, .down: -step, .pageUp: 10,
      .pageDown: -10, .home: -steps, .end: steps,
    ]
    return moves[press.key].map { Point(x: ((position.x * steps).rounded() + $0) / steps, y: 0) }
  }

  override func position(for numbers: [Double]) -> Point? {
    numbers.count == 1 ? Point(x: numbers[0] / steps, y: 0) : nil
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, radius) = (state.env, ColorBar.thickness / 2)
    let track = Rect(
      x: frame.x, y: frame.center.y - radius, width: frame.width, height: ColorBar.thickness)
    let colors =
      part == .hue
      ? (0...6).map { HSVColor(hue: Double($0) / 6).color }
      : [shade.opaqueColor.opacity(0), shade.opaqueColor]
    if part == .alpha { env.drawChecks(in: track, radius: radius, on: canvas) }
    let (start, end) = ends(of: travel, in: env)
    canvas.fill(Path(track, radius: radius), blending: colors, from: start, to: end)
    env.drawHairline(around: track, radius: radius, on: canvas)
    drawKnob(part == .hue ? HSVColor(hue: shade.hue).color : shade.color, on: canvas, in: state)
  }

  /// Degrees, or percent.
  private var steps: Double { part == .hue ? 360 : 100 }
}

extension HSVColor {
  fileprivate var opaqueColor: Color {
    HSVColor(hue: hue, saturation: saturation, value: value).color
  }
}
