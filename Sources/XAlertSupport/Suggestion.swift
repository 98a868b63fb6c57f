/// Guesses what a mistyped name was meant to be.
package enum Suggestion {
  /// The candidate closest to `word`, if one is close enough to be a slip or an abbreviation.
  package static func nearest(to word: String, among candidates: [String]) -> String? {
    let typed = Array(word.lowercased().utf8)
    guard typed.count <= 64 else { return nil }
    let scored = candidates.map { (name: $0, cost: distance(typed, Array($0.lowercased().utf8))) }
    if let best = scored.min(by: { $0.cost < $1.cost }), best.cost <= max(1, typed.count / 3) {
      return best.name
    }
    let word = word.lowercased()
    return typed.count < 3 ? nil : candidates.first { $0.hasPrefix(word) || word.hasPrefix($0) }
  }

  /// "a, b or c", for messages.
  package static func list(_ names: [String]) -> String {
    guard let last = names.last, names.count > 1 else { return names.first ?? "" }
    return names.dropLast().joined(separator: ", ") + " or " + last
  }

  /// The number of insertions, deletions, changes and swaps of neighbours between two words.
  private static func distance(_ one: [UInt8], _ other: [UInt8]) -> Int {
    var rows = [Array(0...other.count)]
    for (row, letter) in one.enumerated() {
      var costs = [row + 1]
      for (column, otherLetter) in other.enumerated() {
        let change = rows[row][column] + (letter == otherLetter ? 0 : 1)
        var cost = min(change, rows[row][column + 1] + 1, costs[column] + 1)
        if row > 0, column > 0, letter == other[column - 1], one[row - 1] == otherLetter {
          cost = min(cost, rows[row - 1][column - 1] + 1)
        }
        costs.append(cost)
      }
      rows.append(costs)
    }
    return rows[one.count][other.count]
  }
}
