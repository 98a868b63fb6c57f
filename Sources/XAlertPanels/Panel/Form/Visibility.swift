import XAlertCore

/// The conditions under which a form's fields show.
struct Visibility {
  /// The fields that have a condition, each after those that it depends on.
  private var conditional: [AlertField] = []

  init() {}

  /// - Throws: If a condition names no field or a password, or depends on itself.
  init(_ fields: [AlertField]) throws(AlertError) {
    var settled: Set<String> = []
    func visit(_ field: AlertField, from path: [String]) throws(AlertError) {
      guard !field.visibleIf.isEmpty, !settled.contains(field.id) else { return }
      guard !path.contains(field.id) else {
        let ring = (path.drop { $0 != field.id } + [field.id]).map { "'\($0)'" }
        throw refusal(
          "visible-if goes round in a cycle, \(ring.joined(separator: " to ")); drop one condition")
      }
      for id in field.visibleIf.keys.sorted() {
        let place = "the visible-if of '\(field.id)' names"
        guard let other = fields.first(where: { $0.id == id }) else {
          throw refusal("\(place) '\(id)', which is no field's id; use the id of another field")
        }
        if other.kind.isSecret { throw refusal("\(place) the password '\(id)'; use another field") }
        try visit(other, from: path + [field.id])
      }
      settled.insert(field.id)
      conditional.append(field)
    }
    for field in fields { try visit(field, from: []) }
  }

  /// The ids of the fields that do not show. One that depends on a hidden field is hidden too.
  func hidden(given value: (String) -> FieldValue?) -> Set<String> {
    conditional.reduce(into: []) { hidden, field in
      let shows = field.visibleIf.allSatisfy { id, wanted in
        !hidden.contains(id) && wanted.contains { value(id)?.matches($0) ?? $0.isEmpty }
      }
      if !shows { hidden.insert(field.id) }
    }
  }
}

extension FieldValue {
  fileprivate func matches(_ word: String) -> Bool {
    switch self {
    case .text(let text): text == word
    case .checkbox(let isOn): isOn == Toggle.words[word.lowercased()]
    case .number(let number): number == Double(word)
    case .selection(let chosen): chosen.cells.contains { $0.contains(word) }
    case .secret: false
    }
  }
}
