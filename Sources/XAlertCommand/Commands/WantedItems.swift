import XAlertSupport

/// The items that `--select` names, and their rows as they turn up.
@MainActor
final class WantedItems {
  /// The names that have no row yet, in the order given.
  private(set) var missing: [SystemText]
  /// For a single choice, the last name. The others need only be in the list.
  private let sole: SystemText?
  private let input: ListInput
  private var rowsSeen: Int = 0

  init(_ names: [SystemText], allowsSeveral: Bool, in input: ListInput) {
    (missing, sole, self.input) = (names, allowsSeveral ? nil : names.last, input)
  }

  /// Whether a row that is to start chosen has yet to turn up.
  var isAwaited: Bool { missing.contains(where: counts) }

  /// Takes the list's next items, and returns the first row of each missing name among them.
  func rows(among items: [String]) -> [Int] {
    defer { rowsSeen += items.count }
    guard !missing.isEmpty else { return [] }
    // By bytes first, since two files' names may differ only in how an accent is written.
    let exact = Dictionary(zip(zip(rowsSeen..., items).map(input.cell), 0...)) { first, _ in first }
    var shown: [String: Int]?
    var found: [Int] = []
    missing.removeAll { name in
      if exact[name] == nil, shown == nil {
        shown = Dictionary(zip(items, 0...)) { first, _ in first }
      }
      guard let row = exact[name] ?? (name.isText ? shown?[name.text] : nil) else { return false }
      if counts(name) { found.append(rowsSeen + row) }
      return true
    }
    return found
  }

  private func counts(_ name: SystemText) -> Bool { sole == nil || sole == name }
}
