/// What a field held when its alert was answered.
public enum FieldValue: Hashable, Sendable {
  /// The chosen rows of a list, in the list's order.
  public struct Selection: Hashable, Sendable {
    /// Their places among all rows, whatever the filter shows. New items have none.
    public let rows: [Int]
    /// The first cell of each, even if that column is hidden, and then ``newItems``.
    public let items: [String]
    package let allowsSeveral: Bool
    /// All the cells of each, as edited.
    package let cells: [[String]]

    /// What was typed and chosen in a list that ``AlertList/allowsNew``.
    public var newItems: [String] { Array(items.dropFirst(rows.count)) }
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
