import XAlertSupport

/// Finds the items that a caller names, by value or by label.
package struct ItemNames {
  private typealias Table = [String: [Int]]

  /// Each item's value, and then its other names.
  private let items: [[String]]
  /// One for each way to compare names, made when it is first needed.
  private var tables: [Table] = []

  package init(_ items: [[String]]) { self.items = items }

  /// The exact spelling wins, then one that differs in case or in spaces around it, and then the
  /// same number written in another way. In each of these a value wins over a label. A name that
  /// is not exact and fits items with different values fits none.
  package mutating func rows(named name: String, mayBeNumber: Bool) -> [Int] {
    let keys: [(String) -> String?] = [
      { $0 }, { $0.trimmed.lowercased() }, { DecimalNumber($0)?.text },
    ]
    for (level, key) in keys.dropLast(mayBeNumber ? 0 : 1).enumerated() {
      if level == tables.count { tables.append(table(by: key)) }
      guard let rows = key(name).flatMap({ tables[level][$0] }) else { continue }
      let same = rows.filter { items[$0][0].hasSameBytes(as: name) }
      if !same.isEmpty { return same }
      return level == 0 || rows.allSatisfy { items[$0][0] == items[rows[0]][0] } ? rows : []
    }
    return []
  }

  private func table(by key: (String) -> String?) -> Table {
    var (values, labels): (Table, Table) = ([:], [:])
    for (row, names) in items.enumerated() {
      if let value = key(names[0]) { values[value, default: []].append(row) }
      for label in names.dropFirst().compactMap(key) { labels[label, default: []].append(row) }
    }
    return values.merging(labels) { value, _ in value }
  }
}
