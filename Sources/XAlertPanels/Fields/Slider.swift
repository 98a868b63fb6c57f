import XAlertCore

extension AlertField {
  /// A number in a range.
  public static func slider(_ id: String, label: String = "", _ slider: AlertSlider) -> AlertField {
    AlertField(id: id, label: label, isRequired: false, kind: slider)
  }
}

/// The range and the start of a slider.
public struct AlertSlider: Hashable, Sendable {
  /// The value at first. It must lie in `range`.
  public var value: Double
  /// The least and the greatest value.
  public var range: ClosedRange<Double>
  /// How far an arrow key moves it. Dragging stops at multiples of this above the minimum.
  public var step: Double
  /// Whether the number is shown beside the track.
  public var showsValue: Bool

  /// A slider that starts at its minimum, unless given a value.
  public init(
    value: Double? = nil, in range: ClosedRange<Double> = 0...100, step: Double = 1,
    showsValue: Bool = true
  ) {
    self.value = value ?? range.lowerBound
    self.range = range
    self.step = step
    self.showsValue = showsValue
  }
}

/// A knob on a track, with its number at the trailing end.
final class Slider: Block, Field {
  private static let knobSize: Double = 20

  private(set) var isEdited: Bool = false
  private var model: AlertSlider
  private let id: String
  private var label: String = ""
  private var numberWidth: Double = 0
  private var isDragging: Bool = false

  init(_ model: AlertSlider, id: String) {
    self.model = model
    self.id = id
  }

  func update(to field: AlertField) -> Bool {
    guard let new = field.kind as? AlertSlider else { return false }
    let kept = isEdited ? model.value : new.value
    (model, label) = (new, field.label)
    model.value = max(low, min(kept, high))
    return true
  }

  var value: FieldValue? { .number(model.value) }
  var isFilled: Bool { true }
  func firstLineHeight(in env: BlockEnvironment) -> Double { max(28, env.lineHeight()) }
  override var acceptsFocus: Bool { true }

  override var control: Control? {
    var control = Control(.slider, id: id, label: label, frame: frame, value: model.value.plainText)
    (control.range, control.step) = (model.range, model.step)
    return control
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    let samples = [low, high, snapped(low + model.step), snapped(high - model.step)]
    let digits = String(repeating: "0", count: samples.map { $0.plainText.count }.max() ?? 1)
    let widest = env.layout(digits, TextStyle()).size.width.rounded(.up)
    numberWidth = model.showsValue ? min(width / 2, widest + 14) : 0
    return BlockHeight(firstLineHeight(in: env))
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    state.control(of: self).map { [.slider($0)] } ?? []
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, theme) = (state.env, state.env.theme)
    let share = high > low ? (model.value - low) / (high - low) : 0
    let (size, row) = (Slider.knobSize, frame.trimmed(trailing: numberWidth))
    let x = (row.x + (row.width - size) * share).rounded()
    let track = Rect(x: row.x, y: row.center.y - 3, width: row.width, height: 6)
    let filled = (x + size / 2 - row.x) / row.width
    env.drawBar(in: env.mirrored(track, in: frame), from: 0, to: filled, on: canvas)
    let knob = env.mirrored(
      Rect(x: x, y: row.center.y - size / 2, width: size, height: size), in: frame)
    env.drawMark(in: knob, isOn: true, isRound: true, on: canvas)
    if state.isFocused(self) { env.drawFocusRing(around: knob, radius: size / 2, on: canvas) }
    guard model.showsValue else { return }
    env.drawTrailing(model.value.plainText, in: frame, color: theme.text, on: canvas)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    switch event {
    case .pointerDown(let press) where press.button == .primary:
      let row = state.env.mirrored(frame.trimmed(trailing: numberWidth), in: frame)
      isDragging = row.contains(press.location)
      return handle(.pointerMoved(press.location), in: state)
    case .pointerMoved(let point) where isDragging:
      let along = state.env.isRightToLeft ? frame.maxX - point.x : point.x - frame.x
      let share =
        (along - Slider.knobSize / 2) / max(1, frame.width - numberWidth - Slider.knobSize)
      return set(share >= 1 ? high : snapped(low + (high - low) * share))
    case .pointerUp, .pointerCancelled:
      isDragging = false
      return .handled
    case .scroll(let point, let steps) where frame.contains(point) && state.isFocused(self):
      return set(model.value - steps.rounded(.awayFromZero) * model.step)
    case .key(let press) where press.modifiers.isEmpty:
      let across: Double = state.env.isRightToLeft ? -1 : 1
      let steps: [KeyPress.Key: Double] = [
        .right: across, .left: -across, .up: 1, .down: -1, .pageUp: 10, .pageDown: -10,
        .home: -.infinity, .end: .infinity,
      ]
      return steps[press.key].map { set(model.value + $0 * model.step) } ?? .ignored
    case .setValue(_, let values):
      guard let number = values.first.flatMap(Double.init), model.range.contains(number) else {
        return .ignored
      }
      return set(number)
    default:
      return .ignored
    }
  }

  private var low: Double { model.range.lowerBound }
  private var high: Double { model.range.upperBound }

  private func set(_ number: Double) -> BlockReaction {
    let value = max(low, min(tidied(number), high))
    isEdited = isEdited || value != model.value
    model.value = value
    return .redraw
  }

  private func snapped(_ number: Double) -> Double {
    tidied(low + ((number - low) / model.step).rounded() * model.step)
  }

  private func tidied(_ number: Double) -> Double { model.step >= 1e-9 ? number.tidied : number }
}

extension AlertSlider: FieldKind {
  func validate() throws(AlertError) {
    guard (range.upperBound - range.lowerBound).isFinite, step.isFinite, step > 0 else {
      throw refusal("a slider's range or step is not usable; give finite numbers, the step above 0")
    }
    guard range.contains(value) else {
      throw refusal(
        "a slider's value is outside its range; give one from its minimum to its maximum")
    }
  }

  func makeField(id: String) -> any Field { Slider(self, id: id) }
}
