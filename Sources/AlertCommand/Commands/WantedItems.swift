import AlertSupport

/// The items that `--select` names, and their rows as they turn up.
@MainActor
final class WantedItems {
  /// The names that have no row yet, in the order given.
  private(set) var missing: [String]
  /// For a single choice, the last name. The others need only be in the list.
  private let sole: [UInt8]?
  private var rowsSeen: Int = 0

  init(_ names: [String], allowsSeveral: Bool) {
    missing = names
    sole = allowsSeveral ? nil : names.last.map { Array($0.utf8) }
  }

  /// Whether a row that is to start chosen has yet to turn up.
  var isAwaited: Bool { missing.contains(where: counts) }

  /// Takes the list's next items, and returns the first row of each missing name among them.
  func rows(among items: [String]) -> [Int] {
    defer { rowsSeen += items.count }
    guard !missing.isEmpty else { return [] }
    // By bytes first, since two files' names may differ only in how an accent is written.
    let exact = Dictionary(zip(items.lazy.map { Array($0.utf8) }, 0...)) { first, _ in first }
    var shown: [String: Int]?
    var found: [Int] = []
    missing.removeAll { name in
      if exact[Array(name.utf8)] == nil, shown == nil {
        shown = Dictionary(zip(items.lazy.map(\.withoutByteMarks), 0...)) { first, _ in first }
      }
      guard let row = exact[Array(name.utf8)] ?? shown?[name] else { return false }
      if counts(name) { found.append(rowsSeen + row) }
      return true
    }
    return found
  }

  private func counts(_ name: String) -> Bool { sole?.elementsEqual(name.utf8) ?? true }
}
