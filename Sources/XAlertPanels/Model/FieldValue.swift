import XAlertCore
import XAlertSupport

/// What a field held when its alert was answered.
public enum FieldValue: Hashable, Sendable {
  /// The chosen rows of a list, in the list's order.
  public struct Selection: Hashable, Codable, Sendable {
    private enum CodingKeys: CodingKey {
      case rows, items, allowsSeveral, cells
    }

    /// Their places among all rows, whatever the filter shows. New items have none.
    public let rows: [Int]
    /// The first cell of each, even if that column is hidden, and then ``newItems``.
    public let items: [String]
    package let allowsSeveral: Bool
    /// All the cells of each, as edited.
    package let cells: [[String]]
    /// Those of new items, by their text.
    var markBytes: [String: MarkBytes] = [:]
    /// Those of edited cells, by their row and column.
    var cellMarks: [[Int]: MarkBytes] = [:]

    /// What was typed and chosen in a list that ``AlertList/allowsNew``.
    public var newItems: [String] { Array(items.dropFirst(rows.count)) }

    /// A new item, with the bytes that were typed into it.
    package func restoring(_ text: SystemText) -> SystemText {
      text.restoring(markBytes[text.text] ?? [:])
    }

    /// A cell, with the bytes that its edits have left in it.
    package func restoring(_ text: SystemText, row: Int, column: Int) -> SystemText {
      text.restoring(cellMarks[[row, column]] ?? [:])
    }
  }

  case text(String)
  case secret(Secret)
  case checkbox(Bool)
  case selection(Selection)
  case number(Double)

  /// The value of a text field.
  public var text: String? { if case .text(let value) = self { value } else { nil } }
  /// The value of a password field.
  public var secret: Secret? { if case .secret(let value) = self { value } else { nil } }
  /// The value of a checkbox.
  public var isChecked: Bool? { if case .checkbox(let value) = self { value } else { nil } }
  /// The value of a list or a dropdown.
  public var selection: Selection? { if case .selection(let value) = self { value } else { nil } }
  /// The value of a slider or a number field.
  public var number: Double? { if case .number(let value) = self { value } else { nil } }
}

/// The values of a form's fields by their ids, with the bytes of what was typed.
package struct FormValues: Hashable, Sendable {
  package static let empty: FormValues = FormValues()

  package var fields: [String: FieldValue] = [:]
  package var markBytes: [String: MarkBytes] = [:]
  /// The ids of the fields that have been changed since the alert opened.
  var edited: Set<String> = []

  package subscript(id: String) -> FieldValue? { fields[id] }

  /// What to print for a text or a password that began as `start`.
  package func text(of id: String, from start: SystemText = "") -> SystemText {
    start.edited(to: self[id]?.text ?? self[id]?.secret?.string ?? "").restoring(
      markBytes[id] ?? [:])
  }
}
