import XAlertKit
import XAlertSupport

extension AlertField {
  /// Reads one of a file's `fields`. `place` names it in errors.
  init(json: JSON, place: String) throws(AlertError) {
    let object = try JSONObject(
      json, keys: ["id", "type", "label", "help", "visible-if"] + FieldType.allKeys, place: place)
    let type = try object.value("type", ValueText.name) ?? FieldType.text
    if let key = FieldType.allKeys.first(where: { object[$0] != nil && !type.keys.contains($0) }) {
      throw .file(.wrongType(object.name(of: key), type: type.rawValue))
    }
    let label = try object.text("label") ?? ""
    if let key = type.wordsKey, try object.text(key)?.isEmpty != false {
      throw .file(.missingKey(key, place: place))
    }
    let id = try object.text("id") ?? (type.wordsKey == nil ? label : place)
    guard !id.isEmpty else { throw .file(.missingKey("id", place: place)) }
    self = try type.field(id, label: label, from: object)
    isRequired = try object.flag("required") ?? false
    help = try object.text("help") ?? ""
    visibleIf = try object.conditions("visible-if")
    let message = try object.text("error")
    if message != nil, object["pattern"] == nil {
      throw .command(.errorWithoutPattern).about(object.name(of: "error"))
    }
    self =
      try object.value("pattern") { [self] (text) throws(AlertError) in
        try matching(text, error: message)
      } ?? self
  }
}

extension JSONObject {
  /// An object with a value, or a list of values, for each of some fields.
  fileprivate func conditions(_ key: String) throws(AlertError) -> [String: [String]] {
    guard let json = self[key] else { return [:] }
    guard let members = json.members else { throw .value(.notObject(json)).about(name(of: key)) }
    var conditions: [String: [String]] = [:]
    for member in members {
      conditions[member.key] = try words(member.value.array ?? [member.value], in: key)
    }
    return conditions
  }

  /// Which of several spellings of a key is used. With none, it is the first.
  func oneOf(_ keys: [String]) throws(AlertError) -> String {
    let given = keys.filter { self[$0] != nil }
    guard given.count < 2 else { throw .file(.both(given[0], name(of: given[1]))) }
    return given.first ?? keys[0]
  }

  /// The key's one value, or the list of them.
  func each(_ key: String) -> [JSON] { self[key].map { $0.array ?? [$0] } ?? [] }

  /// Values of `key` as text, which `true` and `false` are too.
  func words(_ values: [JSON], in key: String) throws(AlertError) -> [String] {
    try values.map { (json) throws(AlertError) in
      if let flag = json.bool { String(flag) } else { try word(json, in: key) }
    }
  }

  func word(_ json: JSON, in key: String) throws(AlertError) -> String {
    do { return try json.word() } catch { throw error.about("each of \(name(of: key))") }
  }
}
