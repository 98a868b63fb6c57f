import XAlertSupport

/// Which numbers a number field or a slider takes. It reckons in decimal, so nothing is rounded.
package struct NumberRules: Sendable {
  package enum Reading: Equatable {
    case number(Double)
    case fault(String)
  }

  let range: ClosedRange<DecimalNumber>
  private let step: DecimalNumber?
  /// Where the steps count from.
  private let base: DecimalNumber
  /// Numbers that are taken though they lie between two steps.
  var exceptions: [Double] = []
  package var locale: NumberLocale = .current

  /// `step` is above 0.
  package init(in range: ClosedRange<Double>, step: Double?, from base: Double) {
    self.range = DecimalNumber(range.lowerBound)...DecimalNumber(range.upperBound)
    (self.step, self.base) = (step.map { DecimalNumber($0) }, DecimalNumber(base))
  }

  /// The one number that `typed` stands for, whether or not it is allowed.
  func number(in typed: String) -> DecimalNumber? {
    let readings = locale.readings(of: typed, wantsWhole: wantsWhole)
    return readings.count == 1 ? readings[0] : nil
  }

  package func reading(of typed: String) -> Reading {
    let readings = locale.readings(of: typed, wantsWhole: wantsWhole)
    guard let number = readings.first else { return .fault(Phrase.notANumber.text()) }
    guard readings.count == 1 else {
      return .fault(Phrase.twoMeanings.text(text(of: number), text(of: readings[1])))
    }
    return reading(of: number)
  }

  func reading(of number: DecimalNumber) -> Reading {
    if number < range.lowerBound { return .fault(Phrase.atLeast.text(range.lowerBound.text)) }
    if number > range.upperBound { return .fault(Phrase.atMost.text(range.upperBound.text)) }
    if let step, stepBelow(number) != number,
      !exceptions.contains(where: { $0 == number.exactDouble })
    {
      return .fault(Phrase.inSteps.text(step.text))
    }
    return number.exactDouble.map(Reading.number) ?? .fault(Phrase.tooManyDigits.text())
  }

  /// What to type for `number`.
  package func text(of number: DecimalNumber) -> String {
    locale.text(of: number, wantsWhole: wantsWhole)
  }

  /// The allowed number `count` steps from `number`. One between two steps goes to the next first.
  package func stepping(_ number: DecimalNumber, by count: Int) -> DecimalNumber {
    let below = stepBelow(number)
    let moved = adding(count < 0 && below != number ? count + 1 : count, to: below)
    return max(range.lowerBound, min(moved, stepBelow(range.upperBound)))
  }

  func adding(_ count: Int, to number: DecimalNumber) -> DecimalNumber {
    let step = step ?? DecimalNumber(1)
    return (0..<abs(count)).reduce(number) { sum, _ in count < 0 ? sum - step : sum + step }
  }

  func nearestStep(to number: DecimalNumber) -> DecimalNumber {
    let (below, above) = (stepBelow(number), adding(1, to: stepBelow(number)))
    return number - below < above - number ? below : above
  }

  private var wantsWhole: Bool { step?.isWhole == true && base.isWhole }

  private func stepBelow(_ number: DecimalNumber) -> DecimalNumber {
    step.map { number - (number - base).remainder(over: $0) } ?? number
  }
}
