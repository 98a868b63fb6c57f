import XAlertCore

/// What can be wrong with the value of a flag, a variable or a key, or with the object that has it.
/// Those that name nothing are worded to follow a name: see `AlertError.about`.
package enum ValueError: CustomStringConvertible {
  case notOneOf([String], String)
  case notInRange(ClosedRange<Double>, String)
  case notSeconds(String, allowsZero: Bool)
  case notMoment(String)
  case notColor(String, allowsNone: Bool)
  case notPattern(String, cause: String)
  case notText(JSON)
  case notBool(JSON)
  case notList(JSON)
  case notObject(JSON)
  case repeated
  case unknownKey(String, guess: String?, known: [String])

  package var description: String {
    switch self {
    case .notOneOf(let names, let text): "must be \(Suggestion.list(names)), not '\(text)'"
    case .notInRange(let range, let text):
      "must be a number from \(JSON.number(range.lowerBound).text) to \(JSON.number(range.upperBound).text), not '\(text)'"
    case .notSeconds(let text, let allowsZero):
      "must be a number of seconds\(allowsZero ? "" : " above 0"), or a time such as 90s, 5m or 1h30m, up to 365d, not '\(text)'"
    case .notMoment(let text):
      "must be a duration such as 1h30m, a time such as 17:30, or a date and time such as 2028-02-29T17:30, not '\(text)'"
    case .notColor(let text, let allowsNone):
      "must be \(allowsNone ? "'none', " : "")a colour's name, #rrggbb or #rrggbbaa, not '\(text)'"
    case .notPattern(let text, let cause):
      "must be a regular expression, and '\(text)' is not: \(cause)"
    case .notText(let json): "must be text in double quotes or a number, not \(json.described)"
    case .notBool(let json): "must be true or false, not \(json.described)"
    case .notList(let json): "must be a list in [ ], not \(json.described)"
    case .notObject(let json): "must be an object in { }, not \(json.described)"
    case .repeated: "is given twice; keep one"
    case .unknownKey(let key, let guess?, _): "unknown key \(key); did you mean \"\(guess)\"?"
    case .unknownKey(let key, nil, let known): "unknown key \(key); use \(Suggestion.list(known))"
    }
  }
}

extension JSON {
  fileprivate var described: String {
    array != nil ? "a list" : members != nil ? "an object" : text
  }
}

extension AlertError {
  package static func value(_ error: ValueError) -> AlertError { .invalid(error.description) }

  /// This error with the name of a flag, a variable or a key in front.
  package func about(_ name: String) -> AlertError { AlertError(kind, "\(name) \(self)") }

  /// This error with the name of its file in front.
  package func located(in path: some SystemTextConvertible) -> AlertError {
    about(Files.name(of: path) + ":")
  }
}
