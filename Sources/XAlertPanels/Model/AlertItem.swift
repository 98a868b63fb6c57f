/// Something to choose: what the user sees, and what the answer says.
public struct AlertItem: Hashable, Codable, Sendable, ExpressibleByStringLiteral {
  /// What the user sees.
  public var label: String
  /// What the answer holds if it is chosen.
  public var value: String

  /// An item whose value is its label, unless given.
  public init(_ label: String, value: String? = nil) {
    self.label = label
    self.value = value ?? label
  }

  public init(stringLiteral label: String) {
    self.init(label)
  }
}

extension AlertList {
  /// A list that shows the labels of `items`, and answers with their values.
  public init(
    items: [AlertItem], style: Style = .single, selected: [Int] = [], hasFilter: Bool = false
  ) {
    self.init(items.map(\.value), style: style, selected: selected, hasFilter: hasFilter)
    guard items.contains(where: { $0.label != $0.value }) else { return }
    (cells, columns, hiddenColumns) = (items.flatMap { [$0.value, $0.label] }, ["", ""], [0])
  }
}
