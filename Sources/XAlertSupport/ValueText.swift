import XAlertCore

/// Reads values from text. Errors are worded to follow the name of a flag, a variable or a key.
package enum ValueText {
  package typealias Reader<Value> = @Sendable (String) throws(AlertError) -> Value

  /// The value with this name, in any letter case. `others` is what else the caller takes.
  package static func choice<Value: Sendable>(
    among values: KeyValuePairs<String, Value>, or others: [String] = []
  ) -> Reader<Value> {
    { (text) throws(AlertError) in
      let name = text.asTyped.lowercased()
      if let match = values.first(where: { $0.key == name }) { return match.value }
      throw .value(.notOneOf(values.map(\.key) + others, text))
    }
  }

  /// The case with this raw value, in any letter case.
  package static func name<Value: CaseIterable & RawRepresentable<String>>(_ text: String)
    throws(AlertError) -> Value
  {
    if let value = Value(rawValue: text.asTyped.lowercased()) { return value }
    throw .value(.notOneOf(Value.allCases.map(\.rawValue), text))
  }

  package static func flag(_ text: String) throws(AlertError) -> Bool {
    let words = ["true": true, "yes": true, "1": true, "false": false, "no": false, "0": false]
    if let flag = words[text.asTyped.lowercased()] { return flag }
    throw .value(.notOneOf(["true", "false"], text))
  }

  /// A decimal number.
  package static func number(in range: ClosedRange<Double>) -> Reader<Double> {
    { (text) throws(AlertError) in
      let digits = text.asTyped
      guard digits.utf8.allSatisfy("0123456789+-.eE".utf8.contains), let number = Double(digits),
        range.contains(number)
      else { throw .value(.notInRange(range, text)) }
      return number
    }
  }

  /// A whole number from 0 up, which limits something.
  package static func limit(_ text: String) throws(AlertError) -> Int {
    guard let number = Int(text.asTyped), number >= 0 else {
      throw .value(.notOneOf(["a whole number", "0 for no limit"], text))
    }
    return number
  }

  /// A number from 0 to 100, with or without a percent sign, as a share from 0 to 1.
  package static func percent(_ text: String) throws(AlertError) -> Double {
    try number(in: 0...100)(text.hasSuffix("%") ? String(text.dropLast()) : text) / 100
  }

  /// A number of seconds, or a time such as `1h30m`, up to a year.
  package static func seconds(_ text: String) throws(AlertError) -> Duration {
    if let time = Duration(typed: text) { return time }
    throw .value(.notSeconds(text, allowsZero: true))
  }

  /// The same, but above 0.
  package static func timeout(_ text: String) throws(AlertError) -> Duration {
    if let time = Duration(typed: text), time > .zero { return time }
    throw .value(.notSeconds(text, allowsZero: false))
  }

  /// A duration from `now`, a time of day, or an ISO date and time. It gives the time since 1970.
  package static func moment(after now: Duration) -> Reader<Duration> {
    { (text) throws(AlertError) in
      if let time = Duration(typed: text) { return now + time }
      if let time = Duration(wallTime: text.asTyped, after: now) { return time }
      throw .value(.notMoment(text))
    }
  }

  package static func level(_ text: String) throws(AlertError) -> AlertLevel {
    if let number = DecimalNumber(text.asTyped).flatMap({ Int32($0.text) }) {
      return AlertLevel(Int(number))
    }
    return try choice(among: levels, or: ["a whole number"])(text)
  }

  package static let levels: KeyValuePairs<String, AlertLevel> = [
    "normal": .normal, "status": .statusBar, "alert": .alert, "critical": .critical,
  ]

  /// An X window's id, in decimal or after `0x`. Anything else gives a warning about `flag` and
  /// none, since the question can be asked without its parent. Empty and 0 stand for none.
  package static func window(_ text: String, givenTo flag: String) -> UInt32? {
    let digits = text.asTyped.lowercased()
    let id = digits.hasPrefix("0x") ? UInt32(digits.dropFirst(2), radix: 16) : UInt32(digits)
    if id == nil, !digits.isEmpty {
      Output.warn(
        "\(flag) is not a window's id: '\(text)'; give one such as 0x1e00004")
    }
    return id == 0 ? nil : id
  }
}
