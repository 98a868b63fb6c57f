import XAlertKit
import XAlertSupport

/// The types of field that an alert file may name, and how each is written there.
enum FieldType: String, CaseIterable {
  case text, password, checkbox, choice, slider, dropdown, number, lines, file, folder, date, color
  case time, list, heading, note

  /// A longer list gets a filter.
  private static let mostItemsAtAGlance: Int = 8

  /// Every key that some type takes, in the order in which errors list them.
  static let allKeys: [String] = allCases.flatMap(\.keys).reduce(into: []) {
    if !$0.contains($1) { $0.append($1) }
  }

  /// The keys that it takes beside those that every field has.
  var keys: [String] {
    switch self {
    case .text: ["required", "value", "placeholder", "pattern", "error"]
    case .password: ["required", "placeholder", "pattern", "error"]
    case .checkbox: ["required", "value", "checked"]
    case .choice: ["required", "value", "multiple"] + FileItems.keys + TableOptions.all.map(\.name)
    case .slider: ["value", "min", "max", "step"]
    case .dropdown: ["required", "value", "placeholder"] + FileItems.keys
    case .number: ["required", "value", "placeholder", "min", "max", "step"]
    case .lines: ["required", "value", "rows", "pattern", "error"]
    case .file: ["required", "value", "placeholder", "filter", "save"]
    case .folder: ["required", "value", "placeholder"]
    case .date: ["required", "value", "placeholder", "min", "max", "inline"]
    case .color: ["required", "value", "placeholder", "alpha", "palette", "inline"]
    case .time: ["required", "value", "placeholder"]
    case .list: ["required", "value", "placeholder", "of", "pattern", "error", "filter"]
    case .heading: []
    case .note: ["text"]
    }
  }

  /// The key that it cannot do without, if it only shows words and so needs no id.
  var wordsKey: String? { self == .heading ? "label" : self == .note ? "text" : nil }

  /// The field that this type's keys in `object` describe.
  func field(_ id: String, label: String, from object: JSONObject) throws(AlertError) -> AlertField
  {
    func text(_ key: String) throws(AlertError) -> String { try object.text(key) ?? "" }
    func flag(_ key: String) throws(AlertError) -> Bool { try object.flag(key) ?? false }
    func number(_ key: String, in range: ClosedRange<Double>) throws(AlertError) -> Double? {
      try object.value(key, ValueText.number(in: range))
    }
    /// An empty date or colour is none.
    func parsed<Value>(_ key: String, by read: (String) throws(AlertError) -> Value)
      throws(AlertError) -> Value?
    {
      guard case let word = try text(key), !word.isEmpty else { return nil }
      do { return try read(word) } catch { throw error.about(object.name(of: key)) }
    }
    /// A number that is left alone keeps its spelling, and any digits that a `Double` lacks.
    func asGiven(_ field: AlertField) -> AlertField {
      guard let written = object["value"],
        let exact = (try? written.word()).flatMap({ DecimalNumber($0.trimmed) }), !exact.isWhole
      else { return field }
      let given: JSON = written.string == nil ? written : .numeral(exact.text)
      let start = exact.nearestDouble
      var field = field
      field.result = { $0.number == start ? given : $0.json }
      return field
    }

    switch self {
    case .text:
      let placeholder = try text("placeholder")
      return .text(id, label: label, value: try text("value"), placeholder: placeholder)
    case .password: return .password(id, label: label, placeholder: try text("placeholder"))
    case .checkbox:
      let isChecked = try flag(object.oneOf(["value", "checked"]))
      return .checkbox(id, label: label.isEmpty ? id : label, isChecked: isChecked)
    case .choice:
      let allowsSeveral = try flag("multiple")
      let table = try TableOptions(object)
      let choices = try FileItems(
        of: object, allowsSeveral: allowsSeveral, hasHeading: table.hasHeading)
      // Radio buttons start with none marked, so no item is answered that nobody chose.
      var list = AlertList(
        items: choices.items, style: allowsSeveral ? .check : .radio, selected: choices.selected,
        hasFilter: choices.items.count > FieldType.mostItemsAtAGlance)
      table.apply(to: &list, lines: choices.items.map(\.label), heading: choices.heading)
      if let error = table.fault(of: list.table) { throw error }
      return choices.answering(.list(id, label: label, list))
    case .dropdown:
      let choices = try FileItems(of: object, allowsSeveral: false)
      return choices.answering(
        .dropdown(
          id, label: label, items: choices.items, row: choices.selected.first,
          placeholder: try text("placeholder")))
    case .slider:
      let low = try number("min", in: -1e12...1e12) ?? 0
      let high = try number("max", in: -1e12...1e12) ?? 100
      guard low < high else { throw .file(.maxNotAboveMin(object.name(of: "max"))) }
      let value = try number("value", in: low...high)
      let step = try number("step", in: 1e-12...1e12) ?? 1
      return asGiven(
        .slider(id, label: label, AlertSlider(value: value, in: low...high, step: step)))
    case .number:
      let span = AlertField.numberSpan
      let least = try number("min", in: span)
      let most = try number("max", in: (least ?? span.lowerBound)...span.upperBound)
      let value = try number("value", in: (least ?? span.lowerBound)...(most ?? span.upperBound))
      return asGiven(
        .number(
          id, label: label, value: value, min: least, max: most,
          step: try number("step", in: 1e-12...1e12), placeholder: try text("placeholder")))
    case .lines:
      let rows = try number("rows", in: 1...100) ?? 4
      return .lines(id, label: label, value: try text("value"), rows: Int(rows))
    case .file:
      let isForSaving = try flag("save")
      let filters = try object.each("filter").map { (json) throws(AlertError) in
        do throws(AlertError) { return try FileFilter.read(json.word()) } catch {
          throw error.about(object.name(of: "filter"))
        }
      }
      return .file(
        id, label: label, value: try text("value"), placeholder: try text("placeholder"),
        filters: filters, isForSaving: isForSaving)
    case .folder:
      return .folder(
        id, label: label, value: try text("value"), placeholder: try text("placeholder"))
    case .date:
      return .date(
        id, label: label, value: try parsed("value", by: AlertDate.read),
        min: try parsed("min", by: AlertDate.read), max: try parsed("max", by: AlertDate.read),
        isInline: try flag("inline"), placeholder: try text("placeholder"))
    case .time:
      return .time(
        id, label: label, value: try parsed("value", by: AlertTime.read),
        placeholder: try text("placeholder"))
    case .list:
      let types: KeyValuePairs<String, FieldType> = [
        "text": .text, "file": .file, "folder": .folder,
      ]
      let type = try object.value("of", ValueText.choice(among: types)) ?? .text
      if type != .file, object["filter"] != nil {
        throw .file(.filterWithoutFiles(object.name(of: "filter")))
      }
      let entry = try type.field(id, label: label, from: object.without("value"))
      return .items(entry, value: try object.words(object.each("value"), in: "value"))
    case .heading: return .heading(id, label: label)
    case .note: return .note(id, label: label, text: try text("text"))
    case .color:
      let palette = try FileItems.read("palette", of: object).map { (entry) throws(AlertError) in
        do throws(AlertError) { return try Color.read(entry.item.value) } catch {
          throw error.about("each of " + object.name(of: "palette"))
        }
      }
      return .color(
        id, label: label, value: try parsed("value", by: Color.read), hasAlpha: try flag("alpha"),
        palette: palette.isEmpty ? nil : palette, isInline: try flag("inline"),
        placeholder: try text("placeholder"))
    }
  }
}
