import AlertCore

extension AlertList: FieldKind, FieldFormat {
  package static let syntax: (type: String, keys: [String]) = (
    "choice", ["required", "value", "multiple"] + itemKeys
  )
  /// Form languages disagree on this word, so each of theirs is taken.
  static let itemKeys: [String] = ["items", "choices", "options"]
  /// A longer list gets a filter.
  private static let mostItemsAtAGlance: Int = 8
  private static let columnLimit: Int = 1000

  package static func read(_ id: String, label: String, from source: any FieldSource)
    throws(AlertError) -> AlertField
  {
    let allowsSeveral = try source.flag("multiple") ?? false
    let (items, selected) = try readItems(from: source, allowsSeveral: allowsSeveral)
    // Radio buttons start with none marked, so no item is answered that nobody chose.
    let list = AlertList(
      items: items, style: allowsSeveral ? .check : .radio, selected: selected,
      hasFilter: items.count > mostItemsAtAGlance)
    return .list(id, label: label, list)
  }

  /// A field's items, and the places of those that it starts on.
  static func readItems(from source: any FieldSource, allowsSeveral: Bool) throws(AlertError)
    -> ([AlertItem], [Int])
  {
    let key = try source.oneOf(itemKeys)
    let items = try source.items(key)
    guard !items.isEmpty else {
      throw refusal("\(source.name(of: key)) is missing or empty; list what there is to choose")
    }
    let selected = try source.places("value", among: items)
    guard allowsSeveral || selected.count < 2 else {
      throw refusal(
        "\(source.name(of: "value")) has several items; keep one, or add \"multiple\": true")
    }
    return (items, selected)
  }

  func validate() throws(AlertError) {
    guard columns.count <= AlertList.columnLimit else {
      throw refusal("\(columns.count) columns are past the limit of 1,000; use fewer")
    }
    guard rowCount <= AlertList.rowLimit || feed != nil else {
      throw refusal("the list is longer than the limit of 100,000 items; give fewer")
    }
    guard hasFilter || !(isFuzzy || allowsNew) else {
      throw refusal("a list with isFuzzy or allowsNew has no filter to type in; set hasFilter")
    }
    if let row = selected.first(where: { $0 < 0 || $0 >= rowCount }) {
      throw refusal("row \(row) is selected, but the list has \(rowCount); count them from 0")
    }
  }

  func makeField(id: String) -> any Field { ListField(self, id: id) }
}
