import AlertCore

/// Reads values from text. Errors are worded to follow the name of a flag, a variable or a key.
package enum ValueText {
  /// Runs `read`, and puts `name` in front of its error.
  package static func naming<Value>(_ name: String, _ read: () throws(AlertError) -> Value)
    throws(AlertError) -> Value
  {
    do {
      return try read()
    } catch {
      throw AlertError(error.kind, "\(name) \(error)")
    }
  }

  /// The value with this name, in any letter case.
  package static func choice<Value>(_ text: String, among values: KeyValuePairs<String, Value>)
    throws(AlertError) -> Value
  {
    let name = text.asTyped.lowercased()
    if let match = values.first(where: { $0.key == name }) { return match.value }
    throw .invalid("must be \(Suggestion.list(values.map(\.key))), not '\(text)'")
  }

  /// A decimal number.
  package static func number(_ text: String, in range: ClosedRange<Double>) throws(AlertError)
    -> Double
  {
    let digits = text.asTyped
    guard digits.utf8.allSatisfy("0123456789+-.eE".utf8.contains), let number = Double(digits),
      range.contains(number)
    else {
      let (low, high) = (JSON.number(range.lowerBound).text, JSON.number(range.upperBound).text)
      throw .invalid("must be a number from \(low) to \(high), not '\(text)'")
    }
    return number
  }

  /// A number of seconds, up to a year.
  package static func seconds(_ text: String, allowsZero: Bool = true) throws(AlertError)
    -> Duration
  {
    guard let seconds = try? number(text, in: 0...31_536_000), allowsZero || seconds > 0 else {
      throw .invalid(
        "must be a number of seconds\(allowsZero ? "" : " above 0"), such as 30 or 1.5, not '\(text)'"
      )
    }
    return .seconds(seconds)
  }

  package static func level(_ text: String) throws(AlertError) -> AlertLevel {
    if let number = Int32(text.asTyped) { return AlertLevel(Int(number)) }
    guard let level = try? choice(text, among: levels) else {
      throw .invalid(
        "must be \(Suggestion.list(levels.map(\.key) + ["a whole number"])), not '\(text)'")
    }
    return level
  }

  package static let levels: KeyValuePairs<String, AlertLevel> = [
    "normal": .normal, "status": .statusBar, "alert": .alert, "critical": .critical,
  ]
}
