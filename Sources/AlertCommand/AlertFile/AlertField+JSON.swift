import AlertSupport
import XAlertKit

extension AlertField {
  /// Reads one of a file's `fields`. `place` names it in errors.
  init(json: JSON, place: String) throws(AlertError) {
    var seen: Set<String> = []
    let optional = AlertField.formats.flatMap { $0.syntax.keys }.filter { seen.insert($0).inserted }
    let object = try JSONObject(json, keys: ["id", "type", "label"] + optional, place: place)
    let format = try object.value("type", AlertField.format) ?? AlertField.formats[0]
    let (type, keys) = format.syntax
    if let key = optional.first(where: { object[$0] != nil && !keys.contains($0) }) {
      throw .file(.wrongType(object.name(of: key), type: type))
    }
    let label = try object.text("label") ?? ""
    let id = try object.text("id") ?? label
    guard !id.isEmpty else { throw .file(.missingKey("id", place: place)) }
    self = try format.read(id, label: label, from: object)
    isRequired = try object.flag("required") ?? false
  }

  private static func format(_ text: String) throws(AlertError) -> any FieldFormat.Type {
    let types = formats.map { $0.syntax.type }
    if let index = types.firstIndex(of: text.trimmed.lowercased()) { return formats[index] }
    throw .value(.notOneOf(types, text))
  }
}

extension JSONObject: FieldSource {
  package func number(_ key: String, in range: ClosedRange<Double>) throws(AlertError) -> Double? {
    try value(key, ValueText.number(in: range))
  }

  package func words(_ key: String) throws(AlertError) -> [String] {
    try words(in: list(key) ?? [], of: key)
  }

  /// An item that is spelt exactly wins over one that differs in case or in spaces around it.
  package func places(_ key: String, among items: [String]) throws(AlertError) -> [Int] {
    let chosen = try words(in: self[key].map { $0.array ?? [$0] } ?? [], of: key)
    guard !chosen.isEmpty else { return [] }
    let exact = Dictionary(zip(items, 0...)) { first, _ in first }
    let loose = Dictionary(zip(items.map { $0.trimmed.lowercased() }, 0...)) { first, _ in first }
    return try chosen.map { (item) throws(AlertError) in
      if let row = exact[item] ?? loose[item.trimmed.lowercased()] { return row }
      throw .file(.notAnItem(name(of: key), item))
    }
  }

  package func oneOf(_ keys: [String]) throws(AlertError) -> String {
    let given = keys.filter { self[$0] != nil }
    guard given.count < 2 else { throw .file(.both(given[0], name(of: given[1]))) }
    return given.first ?? keys[0]
  }

  private func words(in list: [JSON], of key: String) throws(AlertError) -> [String] {
    do { return try list.map { (json) throws(AlertError) in try json.word() } } catch {
      throw error.about("each of \(name(of: key))")
    }
  }
}
