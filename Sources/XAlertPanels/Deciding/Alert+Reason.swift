import XAlertCore

extension Alert {
  package static let reasonID: String = "reason"

  /// Adds a field `reason` that the cancel button ``AlertButton/uses``. Call it once the buttons,
  /// fields and pages are set. The text is then in ``AlertAnswer/reason``.
  public mutating func addReason(label: String? = nil, isRequired: Bool = false) {
    let cancels = buttons.indices.filter { buttons[$0].role == .cancel }
    let refusal = cancels.first.map { buttons[$0].label } ?? Phrase.cancel.text()
    let field = AlertField.text(
      Alert.reasonID, label: label ?? DecisionPhrase.reasonFor.text(refusal), isRequired: isRequired
    )
    if pages.isEmpty { fields.append(field) } else { pages[pages.count - 1].fields.append(field) }
    for place in cancels { buttons[place].uses.append(field.id) }
  }

  /// The ids of the fields that belong to the buttons which use them.
  var reservedFields: Set<String> { Set(buttons.flatMap(\.uses)) }

  func validateUses() throws(AlertError) {
    let ids = allFields.map(\.id)
    for button in buttons {
      guard let id = button.uses.first(where: { !ids.contains($0) }) else { continue }
      throw refusal(
        "the button '\(button.label)' uses '\(id)', which is no field's id; add that field, or name another"
      )
    }
  }
}

extension AlertAnswer {
  /// What was typed into the field of ``Alert/addReason(label:isRequired:)`` before a refusal.
  /// It is `nil` if that is blank.
  public var reason: String? {
    guard !isAccepted, fieldOrder.contains(Alert.reasonID) else { return nil }
    return fields[Alert.reasonID]?.text.flatMap { $0.allSatisfy(\.isWhitespace) ? nil : $0 }
  }
}
