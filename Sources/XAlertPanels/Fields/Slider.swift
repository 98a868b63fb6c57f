import XAlertCore
import XAlertSupport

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
  /// Whether any whole number can be given to it, as in other tools, whose step is only the keys'.
  package var takesAnyWhole: Bool = false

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
final class Slider: Field {
  private static let knobSize: Double = 20

  private var model: AlertSlider = AlertSlider()
  private var start: Double = 0
  private var numberWidth: Double = 0

  override func update(to field: AlertField) -> Bool {
    guard let new = field.kind as? AlertSlider else { return false }
    let kept = isEdited ? model.value : new.value
    (model, start, label) = (new, new.value, field.label)
    model.value = max(low, min(kept, high))
    return true
  }

  override var value: FieldValue? { .number(model.value) }
  override var numberRules: NumberRules? { model.rules(keeping: [start, model.value]) }
  override func firstLineHeight(in env: BlockEnvironment) -> Double { max(28, env.lineHeight()) }

  override var control: Control? {
    var control = makeControl(.slider, label: label, value: model.value.plainText)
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

  override func draw(with pen: Pen) {
    let share = high > low ? (model.value - low) / (high - low) : 0
    let (size, row) = (Slider.knobSize, frame.trimmed(trailing: numberWidth))
    let x = (row.x + (row.width - size) * share).rounded()
    let filled = (x + size / 2 - row.x) / row.width
    pen.drawBar(in: pen.env.mirrored(row.middle(6), in: frame), to: filled)
    let knob = pen.env.mirrored(row.middle(size).leading(size).offsetBy(x: x - row.x), in: frame)
    pen.drawMark(in: knob, isOn: true, isRound: true)
    if pen.state.isFocused(self) { pen.drawFocusRing(around: knob, radius: size / 2) }
    guard model.showsValue else { return }
    pen.drawTrailing(model.value.plainText, in: frame, color: pen.theme.text)
  }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    let row = state.env.mirrored(frame.trimmed(trailing: numberWidth), in: frame)
    switch event {
    case .pointerDown(let press): return handle(.pointerMoved(press.location), in: state)
    case .pointerMoved(let point) where state.dragStart(on: self).map(row.contains) == true:
      let along = state.env.isRightToLeft ? frame.maxX - point.x : point.x - frame.x
      let share = (along - Slider.knobSize / 2) / max(1, row.width - Slider.knobSize)
      return set(share >= 1 ? high : snapped(low + (high - low) * share))
    case .scroll(let point, let steps) where frame.contains(point) && state.isFocused(self):
      return move(by: -steps.rounded(.awayFromZero))
    case .key(let press) where press.modifiers.isEmpty:
      return press.knobSteps(in: state.env).map(move) ?? .ignored
    case .setValue(_, let values):
      guard values.count == 1, case .number(let number) = numberRules?.reading(of: values[0])
      else { return .ignored }
      return set(number)
    default:
      return .ignored
    }
  }

  private var low: Double { model.range.lowerBound }
  private var high: Double { model.range.upperBound }

  private var steps: NumberRules { NumberRules(in: model.range, step: model.step, from: low) }

  private func move(by count: Double) -> BlockReaction {
    guard count.isFinite else { return set(count < 0 ? low : high) }
    let whole = Int(max(-100, min(count, 100)))
    return set(steps.adding(whole, to: DecimalNumber(model.value)).nearestDouble)
  }

  private func set(_ number: Double) -> BlockReaction {
    let value = max(low, min(number, high))
    isEdited = isEdited || value != model.value
    model.value = value
    return .redraw
  }

  private func snapped(_ number: Double) -> Double {
    steps.nearestStep(to: DecimalNumber(number)).nearestDouble
  }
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

  /// What can be typed or filled in: its steps, its maximum, and `others`.
  func rules(keeping others: [Double]) -> NumberRules {
    var rules = NumberRules(in: range, step: takesAnyWhole ? 1 : step, from: range.lowerBound)
    rules.exceptions = others + [range.upperBound]
    return rules
  }

  func makeField(id: String) -> Field { Slider(id: id) }
}
