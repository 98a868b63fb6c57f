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
  /// The first entry of a table that has a heading, which is no item.
  let heading: String?
  private let entries: [Entry]

  init(of field: JSONObject, allowsSeveral: Bool, hasHeading: Bool = false) throws(AlertError) {
    let key = try field.oneOf(FileItems.keys)
    let all = try FileItems.read(key, of: field)
    heading = hasHeading ? all.first?.item.label : nil
    entries = Array(all.dropFirst(hasHeading ? 1 : 0))
    guard !entries.isEmpty else { throw .file(.noItems(field.name(of: key))) }
    items = entries.map(\.item)
    selected = try FileItems.places(among: entries, in: field)
    guard allowsSeveral || selected.count < 2 else {
      throw .file(.severalItems(field.name(of: "value")))
    }
  }

  /// `field`, whose result gives each chosen value as it was written.
  func answering(_ field: AlertField) -> AlertField {
    var field = field
    field.result = { [entries] value in
      value.selection.map { chosen in
        chosen.json(of: chosen.rows.map { entries[$0].literal ?? .string(entries[$0].item.value) })
      } ?? .null
    }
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

  private static func places(among entries: [Entry], in field: JSONObject) throws(AlertError)
    -> [Int]
  {
    let given = field.each("value")
    guard !given.isEmpty else { return [] }
    var names = ItemNames(entries.map { [$0.item.value, $0.item.label] })
    var places: [Int] = []
    for (json, word) in zip(given, try field.words(given, in: "value")) {
      let rows = names.rows(named: word, mayBeNumber: json.number != nil)
      // Only its type tells the value 1 from the value "1".
      let row = rows.first { (entries[$0].literal == nil) == (json.string != nil) } ?? rows.first
      guard let row else { throw .file(.notAnItem(field.name(of: "value"), word)) }
      places.append(row)
    }
    return places
  }
}
