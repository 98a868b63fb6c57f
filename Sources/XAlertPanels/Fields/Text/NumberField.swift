import XAlertCore
import XAlertSupport

extension AlertField {
  /// Past this, a whole number would not come back as it was typed.
  package static let numberSpan: ClosedRange<Double> = -1e15...1e15

  /// A number that is typed, or stepped with the arrows. With a `step`, it must be a whole number
  /// of those above `min`, or above 0.
  public static func number(
    _ id: String, label: String = "", value: Double? = nil, min: Double? = nil, max: Double? = nil,
    step: Double? = nil, placeholder: String = "", isRequired: Bool = false
  ) -> AlertField {
    let kind = NumberKind(value: value, least: min, most: max, step: step, placeholder: placeholder)
    return AlertField(id: id, label: label, isRequired: isRequired, kind: kind)
  }
}

struct NumberKind: FieldKind {
  var value: Double?
  var least: Double?
  var most: Double?
  var step: Double?
  var placeholder: String = ""

  var range: ClosedRange<Double> {
    (least ?? AlertField.numberSpan.lowerBound)...(most ?? AlertField.numberSpan.upperBound)
  }

  func validate() throws(AlertError) {
    let numbers = [least, value, most].compactMap { $0 }
    guard numbers.allSatisfy(AlertField.numberSpan.contains), numbers == numbers.sorted(),
      step.map({ $0 > 0 && $0.isFinite }) ?? true
    else {
      throw refusal(
        "a number field's limits are not usable; keep min, value and max in order, and the step above 0"
      )
    }
    try Alert.checkLength(of: [placeholder])
  }

  /// The caller's own value is taken even between two steps.
  var rules: NumberRules {
    var rules = NumberRules(in: range, step: step, from: least ?? 0)
    rules.exceptions = value.map { [$0] } ?? []
    return rules
  }

  func makeField(id: String) -> Field { NumberField(id: id) }
}

/// A line of text that holds a number.
final class NumberField: SteppedField {
  private var limits: NumberKind = NumberKind()
  private var rules: NumberRules = NumberKind().rules

  override func update(to model: AlertField) -> Bool {
    guard let kind = model.kind as? NumberKind else { return false }
    (limits, rules) = (kind, kind.rules)
    let start = kind.value.map { rules.text(of: DecimalNumber($0)) } ?? ""
    take(TextKind(value: start, placeholder: kind.placeholder), label: model.label)
    return true
  }

  override var value: FieldValue? { number?.exactDouble.map(FieldValue.number) }
  override var fault: String? {
    guard isFilled, case .fault(let message) = rules.reading(of: editor.text) else { return nil }
    return message
  }

  override func usefulWidth(in env: BlockEnvironment) -> Double? {
    let ends = [limits.least ?? 0, limits.most ?? 1e9, limits.value ?? 0]
    let whole = ends.map { String(Int($0)).count }.max() ?? 0
    let digits = whole + (limits.step.map { $0 == $0.rounded() } == true ? 0 : 4)
    return boxWidth(holding: [
      env.layout("0", TextStyle()).size.width * Double(digits),
      env.layout(limits.placeholder, .oneLine).size.width,
    ])
  }

  override var control: Control? {
    var control = super.control
    control?.range = limits.range
    control?.step = limits.step ?? 1
    return control
  }

  override func isStuck(going count: Int) -> Bool { moved(by: count) == number }

  override func step(by count: Int) -> Bool {
    guard let next = moved(by: count) else { return false }
    editor.select(0..<editor.count)
    editor.insert(rules.text(of: next))
    return true
  }

  private var number: DecimalNumber? { rules.number(in: editor.text) }

  /// `nil` for a text that is no number, which an arrow must not throw away.
  private func moved(by count: Int) -> DecimalNumber? {
    isFilled ? number.map { rules.stepping($0, by: count) } : rules.stepping(.zero, by: 0)
  }
}
