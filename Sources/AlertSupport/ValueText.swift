import AlertCore

/// Reads values from text. Errors are worded to follow the name of a flag, a variable or a key.
package enum ValueText {
  package typealias Reader<Value> = @Sendable (String) throws(AlertError) -> Value

  /// Runs `read`, and puts `name` in front of its error.
  package static func naming<Value>(_ name: String, _ read: () throws(AlertError) -> Value)
    throws(AlertError) -> Value
  {
    do { return try read() } catch { throw error.about(name) }
  }

  /// The value with this name, in any letter case. `others` is what else the caller takes.
  package static func choice<Value>(
    _ text: String, among values: KeyValuePairs<String, Value>, or others: [String] = []
  )
    throws(AlertError) -> Value
  {
    let name = text.asTyped.lowercased()
    if let match = values.first(where: { $0.key == name }) { return match.value }
    throw .value(.notOneOf(values.map(\.key) + others, text))
  }

  package static func choice<Value: Sendable>(among values: KeyValuePairs<String, Value>) -> Reader<
    Value
  > {
    { (text) throws(AlertError) in try choice(text, among: values) }
  }

  package static func number(in range: ClosedRange<Double>) -> Reader<Double> {
    { (text) throws(AlertError) in try number(text, in: range) }
  }

  /// A decimal number.
  package static func number(_ text: String, in range: ClosedRange<Double>) throws(AlertError)
    -> Double
  {
    let digits = text.asTyped
    guard digits.utf8.allSatisfy("0123456789+-.eE".utf8.contains), let number = Double(digits),
      range.contains(number)
    else { throw .value(.notInRange(range, text)) }
    return number
  }

  /// A number of seconds, up to a year.
  package static func seconds(_ text: String) throws(AlertError) -> Duration {
    if let seconds = try? number(text, in: 0...31_536_000) { return .seconds(seconds) }
    throw .value(.notSeconds(text, allowsZero: true))
  }

  /// The same, but above 0.
  package static func timeout(_ text: String) throws(AlertError) -> Duration {
    if let seconds = try? number(text, in: 0...31_536_000), seconds > 0 { return .seconds(seconds) }
    throw .value(.notSeconds(text, allowsZero: false))
  }

  package static func level(_ text: String) throws(AlertError) -> AlertLevel {
    if let number = Int32(text.asTyped) { return AlertLevel(Int(number)) }
    return try choice(text, among: levels, or: ["a whole number"])
  }

  package static let levels: KeyValuePairs<String, AlertLevel> = [
    "normal": .normal, "status": .statusBar, "alert": .alert, "critical": .critical,
  ]
}
