import XAlertCore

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

  func makeField(id: String) -> Field { NumberField(id: id) }

  /// Reads digits with a point or a comma. `1,000` is refused, since it may mean 1 or a thousand.
  static func number(in text: String) -> Double? {
    let words = text.prefix(64).split(whereSeparator: \.isWhitespace)
    guard words.count == 1, text.utf8.count <= 64 else { return nil }
    let parts = words[0].split(separator: ",", omittingEmptySubsequences: false)
    if parts.count == 2, parts[1].count == 3, parts[0] != "0" { return nil }
    let plain = parts.joined(separator: ".").map { letter in
      letter.unicodeScalars.first?.properties.numericType == .decimal
        ? String(letter.wholeNumberValue ?? 0) : letter == "−" ? "-" : String(letter)
    }.joined()
    guard plain.allSatisfy("0123456789+-.".contains) else { return nil }
    return Double(plain).flatMap { AlertField.numberSpan.contains($0) ? $0 + 0 : nil }
  }

  func fault(of number: Double) -> String? {
    if let least, number < least { return Phrase.atLeast.text(least.plainText) }
    if let most, number > most { return Phrase.atMost.text(most.plainText) }
    guard let step, case let steps = (number - (least ?? 0)) / step,
      abs(steps - steps.rounded()) > 1e-6
    else { return nil }
    return Phrase.inSteps.text(step.plainText)
  }

  /// The number `count` steps from `number`, within the limits.
  func moved(_ number: Double?, by count: Double) -> Double {
    let (low, high) = (range.lowerBound, range.upperBound)
    guard let number else { return max(low, min(0, high)) }
    guard let step else { return max(low, min((number + count).tidied, high)) }
    let base = least ?? 0
    let steps = ((number - base) / step + count).tidied.rounded(count > 0 ? .down : .up)
    return max(low, (base + min(steps, ((high - base) / step).tidied.rounded(.down)) * step).tidied)
  }
}

/// A line of text that holds a number, with two arrows at its trailing end.
final class NumberField: TextField {
  private static let arrowWidth: Double = 36

  private var limits: NumberKind = NumberKind()

  override func update(to model: AlertField) -> Bool {
    guard let kind = model.kind as? NumberKind else { return false }
    limits = kind
    let start = kind.value?.plainText ?? ""
    take(TextKind(value: start, placeholder: kind.placeholder), label: model.label)
    return true
  }

  override var trailingWidth: Double { NumberField.arrowWidth }
  override var value: FieldValue? { number.map(FieldValue.number) }
  override var fault: String? {
    isFilled ? number.map(limits.fault) ?? Phrase.notANumber.text() : nil
  }

  override var control: Control? {
    var control = super.control
    control?.range = limits.range
    control?.step = limits.step ?? 1
    return control
  }

  override func draw(with pen: Pen) {
    super.draw(with: pen)
    let centre = arrows(in: pen.env).center
    for count: Double in [1, -1] {
      let isStuck = limits.moved(number, by: count) == number
      let color = pen.theme.secondaryText.opacity(isStuck ? 0.35 : 1)
      pen.drawChevron(at: centre.offsetBy(y: -6 * count), pointsUp: count > 0, color: color)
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
    editor.select(0..<editor.count)
    editor.insert(limits.moved(number, by: count).plainText)
    isEdited = true
    return .redraw
  }

  private var number: Double? { NumberKind.number(in: editor.text) }

  private func arrows(in env: BlockEnvironment) -> Rect {
    env.mirrored(frame.trailing(NumberField.arrowWidth + 2), in: frame)
  }
}

extension Double {
  /// Without the point of a whole number, and without an exponent.
  package var plainText: String {
    if let whole = Int(exactly: self) { return String(whole) }
    guard abs(self) < 1e-4, case let digits = String(Int((abs(self) * 1e9).rounded())),
      digits != "0"
    else { return String(self) }
    let places = (String(repeating: "0", count: 9 - digits.count) + digits).reversed().drop {
      $0 == "0"
    }
    return (self < 0 ? "-0." : "0.") + String(places.reversed())
  }

  /// Three steps of 0.1 make 0.3, and not 0.30000000000000004.
  var tidied: Double { abs(self) < 1e6 ? (self * 1e9).rounded() / 1e9 : self }
}
