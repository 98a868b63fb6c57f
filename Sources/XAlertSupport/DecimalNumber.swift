/// A number as it is written in decimal, with arithmetic that never rounds.
package struct DecimalNumber: Hashable, Comparable, Sendable {
  package static let zero: DecimalNumber = DecimalNumber(digits: [], exponent: 0)
  /// The most characters, and the largest exponent, that are read. Any `Double` fits.
  private static let sizeLimit: Int = 999

  /// The most significant first, with no zero at either end.
  private let digits: [Int]
  /// The power of ten of the last digit.
  private let exponent: Int
  private let isNegative: Bool

  /// Reads ASCII digits, with any sign, point and exponent, and nothing else.
  package init?(_ text: some StringProtocol) {
    guard text.utf8.count <= DecimalNumber.sizeLimit else { return nil }
    let halves = text.lowercased().split(separator: "e", omittingEmptySubsequences: false)
    let sign = halves[0].first
    let parts = halves[0].dropFirst(sign == "-" || sign == "+" ? 1 : 0)
      .split(separator: ".", omittingEmptySubsequences: false)
    let digits = parts.joined().utf8.map { Int($0) - 0x30 }
    guard halves.count <= 2, parts.count <= 2, !digits.isEmpty,
      digits.allSatisfy((0...9).contains), let power = halves.count == 2 ? Int(halves[1]) : 0,
      power.magnitude <= DecimalNumber.sizeLimit
    else { return nil }
    let places = parts.count == 2 ? parts[1].count : 0
    self.init(digits: digits, exponent: power - places, isNegative: sign == "-")
  }

  /// The shortest decimal that stands for `value`, such as 0.1. What is not finite is 0.
  package init(_ value: Double) { self = DecimalNumber(value.description) ?? .zero }

  private init(digits: [Int], exponent: Int, isNegative: Bool = false) {
    let end = digits.lastIndex { $0 != 0 }.map { $0 + 1 } ?? 0
    self.digits = Array(digits[..<end].drop { $0 == 0 })
    self.exponent = end == 0 ? 0 : exponent + digits.count - end
    self.isNegative = isNegative && end > 0
  }

  package var isWhole: Bool { exponent >= 0 }
  package var nearestDouble: Double { Double(text) ?? 0 }
  /// The `Double` that is written as this number, if there is one.
  package var exactDouble: Double? { DecimalNumber(nearestDouble) == self ? nearestDouble : nil }

  /// With no exponent, and no zero or point that it can do without.
  package var text: String {
    let places = max(0, -exponent)
    let all = padded(from: max(1, top), to: -places).map(String.init)
    return (isNegative ? "-" : "") + all.dropLast(places).joined()
      + (places > 0 ? "." + all.suffix(places).joined() : "")
  }

  package static func < (left: DecimalNumber, right: DecimalNumber) -> Bool {
    (left - right).isNegative
  }

  package static prefix func - (number: DecimalNumber) -> DecimalNumber {
    DecimalNumber(digits: number.digits, exponent: number.exponent, isNegative: !number.isNegative)
  }

  package static func - (left: DecimalNumber, right: DecimalNumber) -> DecimalNumber {
    left + -right
  }

  package static func + (left: DecimalNumber, right: DecimalNumber) -> DecimalNumber {
    let (high, low) = (max(left.top, right.top) + 1, min(left.exponent, right.exponent))
    var (sum, other) = (left.padded(from: high, to: low), right.padded(from: high, to: low))
    let isRightLarger = sum.lexicographicallyPrecedes(other)
    if isRightLarger { swap(&sum, &other) }
    let sign = left.isNegative == right.isNegative ? 1 : -1
    var carry = 0
    for place in sum.indices.reversed() {
      let total = sum[place] + sign * other[place] + carry + 10
      (sum[place], carry) = (total % 10, total / 10 - 1)
    }
    return DecimalNumber(
      digits: sum, exponent: low, isNegative: (isRightLarger ? right : left).isNegative)
  }

  /// How far it lies above a multiple of `step`, which must be above 0.
  package func remainder(over step: DecimalNumber) -> DecimalNumber {
    var rest = isNegative ? -self : self
    for shift in stride(from: top - step.top, through: 0, by: -1) {
      let multiple = DecimalNumber(digits: step.digits, exponent: step.exponent + shift)
      while case let less = rest - multiple, !less.isNegative { rest = less }
    }
    return isNegative && rest != .zero ? step - rest : rest
  }

  /// The power of ten above its first digit.
  private var top: Int { exponent + digits.count }

  private func padded(from high: Int, to low: Int) -> [Int] {
    Array(repeating: 0, count: high - top) + digits + Array(repeating: 0, count: exponent - low)
  }
}

extension Double {
  /// Every digit of its shortest form, without an exponent or the point of a whole number.
  package var plainText: String { Int(exactly: self).map(String.init) ?? DecimalNumber(self).text }
}
