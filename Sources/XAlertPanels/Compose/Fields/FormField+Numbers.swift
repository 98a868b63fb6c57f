import XAlertCore

/// The numbers that a form can edit: `Int`, `UInt16`, `Double`, `Float` and their kin.
public typealias FormNumber = Numeric & Comparable & LosslessStringConvertible & Sendable

extension FormField {
  /// A number that is typed. It takes only what its type can hold, up to 10¹⁵, and one outside of
  /// `range` starts empty.
  public init(
    _ title: String, _ path: WritableKeyPath<Value, Part>, in range: ClosedRange<Part>? = nil,
    step: Part? = nil
  ) where Part: FormNumber {
    let scale = NumberScale(range, step: step)
    self.init(title, path, make: { scale.field($0, isRequired: true) }, read: scale.read)
  }

  /// The same, where an empty field is `nil`.
  public init<Number: FormNumber>(
    _ title: String, _ path: WritableKeyPath<Value, Part>, in range: ClosedRange<Number>? = nil,
    step: Number? = nil
  ) where Part == Number? {
    let scale = NumberScale(range, step: step)
    self.init(
      title, path, make: { scale.field($0, isRequired: false) }, read: { .some(scale.read($0)) },
      settle: { $0.flatMap { scale.holds($0) ? $0 : nil } })
  }

  /// A slider. Without a `step`, it moves by 1, or a fractional number by a hundredth of `range`.
  public init(
    _ title: String, slider path: WritableKeyPath<Value, Part>, in range: ClosedRange<Part>,
    step: Part? = nil
  ) where Part: FormNumber {
    let scale = NumberScale(range, step: step)
    self.init(
      title, path, make: scale.slider, read: scale.read,
      settle: {
        range.contains($0) ? $0 : $0 > range.upperBound ? range.upperBound : range.lowerBound
      })
  }
}

/// Carries numbers to a field and back by way of their text, so that a `Float` gains no digits.
private struct NumberScale<Number: FormNumber>: Sendable {
  private let least: Double?
  private let most: Double?
  private let step: Double?

  init(_ range: ClosedRange<Number>?, step: Number?) {
    func limits<Whole: FixedWidthInteger>(of type: Whole.Type) -> (Double, Double) {
      (Double(Whole.min), Double(Whole.max))
    }
    let own = (Number.self as? any FixedWidthInteger.Type).map { limits(of: $0) }
    let ends = range.map { (Self.double($0.lowerBound), Self.double($0.upperBound)) } ?? own
    least = ends.flatMap { $0.0 < AlertField.numberSpan.lowerBound ? nil : $0.0 }
    most = ends.flatMap { $0.1 > AlertField.numberSpan.upperBound ? nil : $0.1 }
    self.step = step.map(Self.double) ?? (own == nil ? nil : 1)
  }

  func holds(_ number: Number) -> Bool { holds(value: Self.double(number)) }

  func field(_ number: Number?, isRequired: Bool) -> AlertField {
    let start = number.flatMap { holds($0) ? Self.double($0) : nil }
    return .number("", value: start, min: least, max: most, step: step, isRequired: isRequired)
  }

  func slider(_ number: Number) -> AlertField {
    let step = step ?? (high > low ? (high - low) / 100 : 1)
    return .slider(
      "", AlertSlider(value: Self.double(number), in: low...max(low, high), step: step))
  }

  func read(_ value: FieldValue?) -> Number? {
    guard let number = value?.number, holds(value: number) else { return nil }
    return Number(number == number.rounded() ? String(Int(number)) : String(number))
  }

  private var low: Double { least ?? AlertField.numberSpan.lowerBound }
  private var high: Double { most ?? AlertField.numberSpan.upperBound }
  private func holds(value: Double) -> Bool { value >= low && value <= high }
  private static func double(_ number: Number) -> Double { Double(number.description) ?? .nan }
}
