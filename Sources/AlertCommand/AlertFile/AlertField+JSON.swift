import AlertSupport
import XAlertKit

extension AlertField {
  private enum FileType: String, CaseIterable {
    case text, password, checkbox, choice, slider

    /// The keys that it takes beside `id`, `type` and `label`.
    var keys: [String] {
      switch self {
      case .text: ["required", "value", "placeholder"]
      case .password: ["required", "placeholder"]
      case .checkbox: ["required", "value", "checked"]
      case .choice: ["required", "value", "multiple"] + AlertField.itemKeys
      case .slider: ["value", "min", "max", "step"]
      }
    }
  }

  /// Form languages disagree on this word, so each of theirs is taken.
  private static let itemKeys: [String] = ["items", "choices", "options"]
  /// A longer list gets a filter.
  private static let mostItemsAtAGlance: Int = 8

  /// Reads one of a file's `fields`. `place` names it in errors.
  init(json: JSON, place: String) throws(AlertError) {
    var optional: [String] = []
    for key in FileType.allCases.flatMap(\.keys) where !optional.contains(key) {
      optional.append(key)
    }
    let object = try JSONObject(
      strict: json, keys: ["id", "type", "label"] + optional, place: place)
    let type = try object.value("type", AlertField.type) ?? .text
    if let key = optional.first(where: { object[$0] != nil && !type.keys.contains($0) }) {
      throw .invalid(
        "\(object.name(of: key)) does not go with \"type\": \"\(type)\"; remove it, or change the type"
      )
    }
    let label = try object.text("label") ?? ""
    let id = try object.text("id") ?? label
    guard !id.isEmpty else { throw .invalid("\(place) has no \"id\"; give it one") }
    let placeholder = try object.text("placeholder") ?? ""
    switch type {
    case .text:
      self = .text(
        id, label: label, value: try object.text("value") ?? "", placeholder: placeholder)
    case .password:
      self = .password(id, label: label, placeholder: placeholder)
    case .checkbox:
      let isChecked = try object.flag(object.oneOf(["value", "checked"]))
      self = .checkbox(id, label: label.isEmpty ? id : label, isChecked: isChecked ?? false)
    case .choice:
      self = .list(id, label: label, try AlertField.list(in: object))
    case .slider:
      self = .slider(id, label: label, try AlertField.slider(in: object))
    }
    isRequired = try object.flag("required") ?? false
  }

  private static func type(_ text: String) throws(AlertError) -> FileType {
    if let type = FileType(rawValue: text.trimmed.lowercased()) { return type }
    throw .invalid("must be \(Suggestion.list(FileType.allCases.map(\.rawValue))), not '\(text)'")
  }

  private static func list(in object: JSONObject) throws(AlertError) -> AlertList {
    func words(_ list: [JSON], of key: String) throws(AlertError) -> [String] {
      try ValueText.naming("each of \(object.name(of: key))") { () throws(AlertError) in
        try list.map { (json) throws(AlertError) in try json.word() }
      }
    }
    let key = try object.oneOf(itemKeys)
    let items = try words(object.list(key) ?? [], of: key)
    guard !items.isEmpty else {
      throw .invalid("\(object.name(of: key)) is missing or empty; list what there is to choose")
    }
    let allowsSeveral = try object.flag("multiple") ?? false
    let chosen = try words(object["value"].map { $0.array ?? [$0] } ?? [], of: "value")
    guard allowsSeveral || chosen.count < 2 else {
      throw .invalid(
        "\(object.name(of: "value")) has several items; keep one, or add \"multiple\": true")
    }
    let selected = try ValueText.naming(object.name(of: "value")) { () throws(AlertError) in
      try rows(of: chosen, among: items)
    }
    // Radio buttons start with none marked, so no item is answered that nobody chose.
    return AlertList(
      items, style: allowsSeveral ? .check : .radio, selected: selected,
      hasFilter: items.count > mostItemsAtAGlance)
  }

  /// An item that is spelt exactly wins over one that differs in case or in spaces around it.
  private static func rows(of chosen: [String], among items: [String]) throws(AlertError) -> [Int] {
    guard !chosen.isEmpty else { return [] }
    let exact = Dictionary(zip(items, 0...)) { first, _ in first }
    let loose = Dictionary(zip(items.map { $0.trimmed.lowercased() }, 0...)) { first, _ in first }
    return try chosen.map { (item) throws(AlertError) in
      if let row = exact[item] ?? loose[item.trimmed.lowercased()] { return row }
      throw .invalid("must be one of the items, not '\(item)'")
    }
  }

  private static func slider(in object: JSONObject) throws(AlertError) -> AlertSlider {
    func number(_ key: String, in range: ClosedRange<Double>) throws(AlertError) -> Double? {
      try object.value(key) { (text) throws(AlertError) in try ValueText.number(text, in: range) }
    }
    let low = try number("min", in: -1e12...1e12) ?? 0
    let high = try number("max", in: -1e12...1e12) ?? 100
    guard low < high else {
      throw .invalid("\(object.name(of: "max")) must be above \"min\"; raise it")
    }
    return AlertSlider(
      value: try number("value", in: low...high), in: low...high,
      step: try number("step", in: 0.0001...1e12) ?? 1)
  }
}

extension JSONObject {
  /// Which of several spellings of a key is used. With none, it is the first.
  fileprivate func oneOf(_ keys: [String]) throws(AlertError) -> String {
    let given = keys.filter { self[$0] != nil }
    guard given.count < 2 else {
      throw .invalid("both \"\(given[0])\" and \(name(of: given[1])) are given; keep one")
    }
    return given.first ?? keys[0]
  }
}
