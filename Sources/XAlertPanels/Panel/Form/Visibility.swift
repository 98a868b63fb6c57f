import XAlertCore

/// The conditions under which a form's fields show.
struct Visibility {
  /// The fields that have a condition, each after those that it depends on.
  private var conditional: [(id: String, conditions: [String: Condition])] = []

  init() {}

  /// - Throws: If a condition names no field or a password, or depends on itself.
  init(_ fields: [AlertField]) throws(AlertError) {
    var settled: Set<String> = []
    var names: [String: ItemNames] = [:]
    func visit(_ field: AlertField, from path: [String]) throws(AlertError) {
      guard !field.visibleIf.isEmpty, !settled.contains(field.id) else { return }
      guard !path.contains(field.id) else {
        let ring = (path.drop { $0 != field.id } + [field.id]).map { "'\($0)'" }
        throw refusal(
          "visible-if goes round in a cycle, \(ring.joined(separator: " to ")); drop one condition")
      }
      var conditions: [String: Condition] = [:]
      for (id, words) in field.visibleIf.sorted(by: { $0.key < $1.key }) {
        let place = "the visible-if of '\(field.id)' names"
        guard let other = fields.first(where: { $0.id == id }) else {
          throw refusal("\(place) '\(id)', which is no field's id; use the id of another field")
        }
        if other.kind.isSecret { throw refusal("\(place) the password '\(id)'; use another field") }
        try visit(other, from: path + [field.id])
        conditions[id] = Condition(words, on: other, names: &names)
      }
      settled.insert(field.id)
      conditional.append((field.id, conditions))
    }
    for field in fields { try visit(field, from: []) }
  }

  /// The ids of the fields that do not show. One that depends on a hidden field is hidden too.
  func hidden(given value: (String) -> FieldValue?) -> Set<String> {
    var known: [String: Set<Condition.Match>] = [:]
    return conditional.reduce(into: []) { hidden, field in
      let shows = field.conditions.allSatisfy { id, condition in
        guard !hidden.contains(id) else { return false }
        let held = known[id] ?? Condition.matches(of: value(id))
        known[id] = held
        return !held.isDisjoint(with: condition.matches)
      }
      if !shows { hidden.insert(field.id) }
    }
  }

  /// - Throws: If a condition has a value that its field cannot have, or contradicts the
  ///   conditions of the fields that it names. Those in `several` can have many values at once.
  fileprivate func check(several: Set<String>) throws(AlertError) {
    var needs: [String: [String: Set<Condition.Match>]] = [:]
    for (id, conditions) in conditional {
      let place = "the visible-if of '\(id)'"
      var all = conditions.mapValues(\.matches)
      for (other, condition) in conditions.sorted(by: { $0.key < $1.key }) {
        if let word = condition.strays.first {
          throw refusal(
            "\(place) waits for '\(other)' to be '\(word)', which it cannot be; give one of its values"
          )
        }
        for (third, matches) in needs[other] ?? [:] where !several.contains(third) {
          all[third] = all[third]?.intersection(matches) ?? matches
        }
      }
      if let other = all.filter(\.value.isEmpty).keys.min() {
        throw refusal(
          "\(place) can never hold, as it leaves '\(other)' no value; give it one that the other conditions allow"
        )
      }
      needs[id] = all
    }
  }
}

extension Alert {
  /// Throws if a field could never show. It is for an alert whose fields will not be updated.
  package func checkConditions() throws(AlertError) {
    let several = allFields.filter {
      ($0.kind as? AlertList)?.allowsSeveral ?? ($0.kind is ItemsKind)
    }.map(\.id)
    try Visibility(allFields).check(several: Set(several))
  }
}
