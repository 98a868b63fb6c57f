import AlertSupport
import XAlertKit

extension AlertField {
  /// Reads one of a file's `fields`. `place` names it in errors.
  /// `literals` gets those of its items' values that are not text, under its id.
  init(json: JSON, place: String, literals: inout [String: [String: JSON]]) throws(AlertError) {
    var seen: Set<String> = []
    let optional = AlertField.formats.flatMap { $0.syntax.keys }.filter { seen.insert($0).inserted }
    let object = try JSONObject(
      json, keys: ["id", "type", "label", "help", "visible-if"] + optional, place: place)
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
    guard keys.contains("items") else { return }
    for item in try object.list(object.oneOf(["items", "choices", "options"])) ?? [] {
      guard
        let value = try item.members == nil
          ? nil : JSONObject(item, keys: JSONObject.itemKeys)["value"], value.string == nil
      else { continue }
      literals[id, default: [:]][value.text] = value
    }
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

  fileprivate static let itemKeys: [String] = ["label", "value"]

  package func items(_ key: String) throws(AlertError) -> [AlertItem] {
    try (list(key) ?? []).enumerated().map { (index, json) throws(AlertError) in
      guard json.members != nil else { return AlertItem(try word(json, in: key)) }
      let place = "item \(index + 1) of \(name(of: key))"
      let item = try JSONObject(json, keys: JSONObject.itemKeys, place: place)
      let value = if let flag = item["value"]?.bool { String(flag) } else { try item.text("value") }
      guard let label = try item.text("label") ?? value else {
        throw .file(.missingKey("label", place: place))
      }
      return AlertItem(label, value: value)
    }
  }

  /// A value wins over a label, and one that is spelt exactly over one that differs in case or in
  /// spaces around it.
  package func places(_ key: String, among items: [AlertItem]) throws(AlertError) -> [Int] {
    let chosen = try words(in: self[key], of: key)
    guard !chosen.isEmpty else { return [] }
    let names = Array(zip(items.map(\.value), 0...)) + zip(items.map(\.label), 0...)
    let exact = Dictionary(names) { first, _ in first }
    let loose = Dictionary(names.map { ($0.trimmed.lowercased(), $1) }) { first, _ in first }
    return try chosen.map { (item) throws(AlertError) in
      if let row = exact[item] ?? loose[item.trimmed.lowercased()] { return row }
      throw .file(.notAnItem(name(of: key), item))
    }
  }

  /// An object with a value, or a list of values, for each of some fields.
  fileprivate func conditions(_ key: String) throws(AlertError) -> [String: [String]] {
    guard let json = self[key] else { return [:] }
    guard let members = json.members else { throw .value(.notObject(json)).about(name(of: key)) }
    var conditions: [String: [String]] = [:]
    for member in members { conditions[member.key] = try words(in: member.value, of: key) }
    return conditions
  }

  package func oneOf(_ keys: [String]) throws(AlertError) -> String {
    let given = keys.filter { self[$0] != nil }
    guard given.count < 2 else { throw .file(.both(given[0], name(of: given[1]))) }
    return given.first ?? keys[0]
  }

  /// The one value, or the list of them.
  private func words(in json: JSON?, of key: String) throws(AlertError) -> [String] {
    try (json.map { $0.array ?? [$0] } ?? []).map { (json) throws(AlertError) in
      if let flag = json.bool { String(flag) } else { try word(json, in: key) }
    }
  }

  private func word(_ json: JSON, in key: String) throws(AlertError) -> String {
    do { return try json.word() } catch { throw error.about("each of \(name(of: key))") }
  }
}
