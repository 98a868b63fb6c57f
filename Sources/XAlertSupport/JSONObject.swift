import XAlertCore

/// An object that a person wrote. `text-file`, `text_file`, `textFile` and `Text File` are one key,
/// `null` is the same as leaving a key out, and every error names its key.
package struct JSONObject {
  /// What is wrong with each key that is not known, with a guess at the one that was meant.
  package private(set) var unknownKeys: [AlertError] = []
  private var values: [String: JSON] = [:]
  private let place: String?

  /// `keys` are the known keys. `place` names an object inside another, such as `field 2`.
  /// An unknown key is an error, unless `isLenient`.
  package init(_ json: JSON, keys: [String], place: String? = nil, isLenient: Bool = false)
    throws(AlertError)
  {
    self.place = place
    guard let members = json.members else {
      throw .value(.notObject(json)).about(place ?? "the file")
    }
    // Folding is slow, and most keys are written just as they are known.
    lazy var known = Dictionary(keys.map { (JSONObject.folded($0), $0) }) { first, _ in first }
    // Editors use `$schema` to check a file as it is typed.
    for member in members where member.key != "$schema" {
      if let key = keys.contains(member.key) ? member.key : known[JSONObject.folded(member.key)] {
        guard values.updateValue(member.value, forKey: key) == nil else {
          throw .value(.repeated).about(name(of: key))
        }
      } else if unknownKeys.count < 8 {
        let guess = Suggestion.nearest(to: member.key, among: keys)
        unknownKeys.append(.value(.unknownKey(name(of: member.key), guess: guess, known: keys)))
      }
    }
    if !isLenient, let error = unknownKeys.first { throw error }
  }

  package subscript(key: String) -> JSON? { values[key].flatMap { $0 == .null ? nil : $0 } }

  package func without(_ key: String) -> JSONObject {
    var rest = self
    rest.values[key] = nil
    return rest
  }

  /// What to call `key` in a message.
  package func name(of key: String) -> String { "\"\(key)\"" + (place.map { " in \($0)" } ?? "") }

  /// Text, or a number as it is written.
  package func text(_ key: String) throws(AlertError) -> String? {
    do { return try self[key]?.word() } catch { throw error.about(name(of: key)) }
  }

  /// The key's text as `read` makes it. A whole number comes without a point, as flags have it.
  package func value<Value>(_ key: String, _ read: (String) throws(AlertError) -> Value)
    throws(AlertError) -> Value?
  {
    guard let json = self[key] else { return nil }
    do { return try read((json.wholeText.map(JSON.string) ?? json).word()) } catch {
      throw error.about(name(of: key))
    }
  }

  package func flag(_ key: String) throws(AlertError) -> Bool? {
    guard let json = self[key] else { return nil }
    guard let flag = try? ValueText.flag(json.string ?? json.wholeText ?? json.text) else {
      throw .value(.notBool(json)).about(name(of: key))
    }
    return flag
  }

  package func list(_ key: String) throws(AlertError) -> [JSON]? {
    guard let json = self[key] else { return nil }
    guard let list = json.array else { throw .value(.notList(json)).about(name(of: key)) }
    return list
  }

  private static func folded(_ key: String) -> String {
    key.asTyped.lowercased().filter { $0 != "-" && $0 != "_" && !$0.isWhitespace }
  }
}

extension JSON {
  /// The value as it would be typed after a flag.
  /// - Throws: What it must be, worded to follow a key's name.
  package func word() throws(AlertError) -> String {
    guard string != nil || number != nil else { throw .value(.notText(self)) }
    if case .numeral(let word) = self { return word }
    return string ?? text
  }

  /// The digits of a whole number that is written in another way, such as `2.0` or `1e3`.
  package var wholeText: String? {
    guard case .numeral(let word) = self, let exact = DecimalNumber(word) else { return nil }
    return exact.isWhole ? exact.text : nil
  }
}
