import XAlertKit
import XAlertSupport

/// What a field of an alert file offers to choose from.
struct FileItems {
  /// An item, and its value as it was written if that was a number, `true` or `false`.
  typealias Entry = (item: AlertItem, literal: JSON?)

  /// Form languages disagree on this word, so each of theirs is taken.
  static let keys: [String] = ["items", "choices", "options"]

  let items: [AlertItem]
  /// The places of those that the field starts on.
  let selected: [Int]
  private let entries: [Entry]

  init(of field: JSONObject, allowsSeveral: Bool) throws(AlertError) {
    let key = try field.oneOf(FileItems.keys)
    entries = try FileItems.read(key, of: field)
    guard !entries.isEmpty else { throw .file(.noItems(field.name(of: key))) }
    items = entries.map(\.item)
    selected = try FileItems.places(among: items, in: field)
    guard allowsSeveral || selected.count < 2 else {
      throw .file(.severalItems(field.name(of: "value")))
    }
  }

  /// `field`, whose result gives each chosen value as it was written.
  func answering(_ field: AlertField) -> AlertField {
    let written = entries.reduce(into: [String: JSON]()) {
      if let literal = $1.literal { $0[$1.item.value] = literal }
    }
    var field = field
    field.result = { $0.json { written[$0] ?? .string($0) } }
    return field
  }

  /// Reads a list of words, or of objects with a label and a value.
  static func read(_ key: String, of field: JSONObject) throws(AlertError) -> [Entry] {
    try (field.list(key) ?? []).enumerated().map { (index, json) throws(AlertError) -> Entry in
      guard json.members != nil else { return (AlertItem(try field.word(json, in: key)), nil) }
      let place = "item \(index + 1) of \(field.name(of: key))"
      let item = try JSONObject(json, keys: ["label", "value"], place: place)
      let value = if let flag = item["value"]?.bool { String(flag) } else { try item.text("value") }
      guard let label = try item.text("label") ?? value else {
        throw .file(.missingKey("label", place: place))
      }
      return (AlertItem(label, value: value), item["value"]?.string == nil ? item["value"] : nil)
    }
  }

  /// A value wins over a label, and one that is spelt exactly over one that differs in case or in
  /// spaces around it.
  private static func places(among items: [AlertItem], in field: JSONObject) throws(AlertError)
    -> [Int]
  {
    let chosen = try field.words(field.each("value"), in: "value")
    guard !chosen.isEmpty else { return [] }
    let names = Array(zip(items.map(\.value), 0...)) + zip(items.map(\.label), 0...)
    let exact = Dictionary(names) { first, _ in first }
    let loose = Dictionary(names.map { ($0.trimmed.lowercased(), $1) }) { first, _ in first }
    return try chosen.map { (item) throws(AlertError) in
      if let row = exact[item] ?? loose[item.trimmed.lowercased()] { return row }
      throw .file(.notAnItem(field.name(of: "value"), item))
    }
  }
}
