import XAlertCore
import XAlertSupport

/// An answer as it is stored. Buttons, fields and rows go by their places, so that it has none of the
/// question's words.
package struct KeptAnswer: Sendable {
  package let button: Int
  var isChecked: Bool?
  /// One for each of the alert's fields: an object if it is in the answer, and else null.
  var fields: [JSON] = []

  package init(button: Int) { self.button = button }

  func seal(for question: String) -> String {
    let digest = Digest()
    digest.add([question, String(button), isChecked?.description] + fields.map(\.text))
    return digest.text
  }
}

extension KeptAnswer {
  init(_ answer: AlertAnswer, to alert: Alert) throws(AlertError) {
    (button, isChecked) = (answer.index, answer.isChecked)
    fields = try alert.allFields.map { (field) throws(AlertError) in
      guard answer.fieldOrder.contains(field.id) else { return .null }
      guard let value = answer.fields[field.id] else { return .object([]) }
      guard let json = value.stored, answer.entries.markBytes[field.id]?.isEmpty != false else {
        throw refusal("the answer is not remembered, since '\(field.id)' is not plain text")
      }
      return json
    }
  }
}

extension AlertAnswer {
  /// `nil` if `kept` does not fit the alert's fields, or one of their checks.
  init?(_ kept: KeptAnswer, to alert: Alert) {
    let (button, asked) = (alert.buttons[kept.button], alert.allFields)
    guard kept.fields.count == asked.count else { return nil }
    self.init(
      button: button.label, buttonID: button.resultID, index: kept.button, role: button.role,
      trigger: .remembered, isChecked: kept.isChecked)
    for (field, json) in zip(asked, kept.fields) where json != .null {
      fieldOrder.append(field.id)
      guard json != .object([]) else { continue }
      guard let value = FieldValue(stored: json, of: field.kind), field.check?(value) == nil else {
        return nil
      }
      entries.fields[field.id] = value
    }
  }
}

extension FieldValue {
  fileprivate var stored: JSON? {
    if let text { return JSON(["text": .string(text)]) }
    if let isChecked { return JSON(["checked": .bool(isChecked)]) }
    if let number { return JSON(["number": .number(number)]) }
    guard let selection, selection.markBytes.values.allSatisfy(\.isEmpty) else { return nil }
    return JSON([
      "rows": .array(selection.rows.map(JSON.integer)),
      "new": .array(selection.newItems.map(JSON.string)),
    ])
  }

  fileprivate init?(stored json: JSON, of kind: any FieldKind) {
    if let text = json["text"]?.string {
      self = .text(text)
    } else if let isChecked = json["checked"]?.bool {
      self = .checkbox(isChecked)
    } else if let number = json["number"]?.number {
      self = .number(number)
    } else if kind is ItemsKind, let items = json["new"]?.array {
      self.init(items: items.compactMap(\.string))
    } else {
      let menu = (kind as? DropdownKind).map { AlertList(items: $0.items) }
      guard let list = kind as? AlertList ?? menu, let stored = json["rows"]?.array,
        let new = json["new"]?.array?.compactMap(\.string),
        case let rows = stored.compactMap(\.integer).filter((0..<list.rowCount).contains),
        rows.count == stored.count
      else { return nil }
      let cells = rows.map(list.cells) + new.map { [$0] }
      self = .selection(
        Selection(
          rows: rows, items: cells.map { $0[0] }, allowsSeveral: list.allowsSeveral, cells: cells))
    }
  }
}
