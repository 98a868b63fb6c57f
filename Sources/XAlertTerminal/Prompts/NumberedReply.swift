import XAlertPanels
import XAlertSupport

/// What a line comes to below a numbered list, whose items may be numbers themselves.
enum NumberedReply {
  /// The rows' numbers, from 1, which need not exist.
  case numbers([Int])
  /// It could be a row's number or another row's item. This says how to write each.
  case refused(String)
  case text

  /// A number with its bracket, as the list shows it, is always the row's. `item` takes a place.
  init(_ reply: String, count: Int, allowsSeveral: Bool = false, item: (Int) -> String?) {
    let words = reply.split { $0 == " " || $0 == "," }.map(String.init)
    var numbers = words.compactMap { Int($0.hasSuffix(")") ? String($0.dropLast()) : $0) }
    self = .text
    guard !words.isEmpty, numbers.count == words.count else { return }
    let wanted = Set((words + [reply.trimmed]).filter { !$0.hasSuffix(")") })
    var named: [String: [Int]] = [:]
    for place in 0..<count {
      if let text = item(place), wanted.contains(text) {
        named[text, default: []].append(place + 1)
      }
    }
    // Where several may be chosen, 0 is none of them.
    let isRow = zip(words, numbers).map { word, number in
      word == String(number) && number >= (allowsSeveral ? 0 : 1) && number <= count
    }
    if words.count > 1, let row = named[reply.trimmed]?.first {
      self = allowsSeveral && !isRow.contains(false) ? .either(row, or: numbers) : .numbers([row])
      return
    }
    for (place, word) in words.enumerated() {
      guard let rows = named[word], !rows.contains(numbers[place]) else { continue }
      if isRow[place] {
        self = .either(rows[0], or: [numbers[place]])
        return
      }
      numbers[place] = rows[0]
    }
    self = .numbers(numbers)
  }

  private static func either(_ row: Int, or numbers: [Int]) -> NumberedReply {
    .refused(Phrase.twoMeanings.text("\(row))", numbers.map { "\($0))" }.joined(separator: " ")))
  }
}
