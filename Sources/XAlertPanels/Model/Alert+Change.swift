import XAlertCore
import XAlertWords

extension Alert {
  /// Makes all of `change` but its errors, which are the form's state and not the caller's word.
  mutating func apply(_ change: AlertChange) throws(AlertError) {
    if let text = change.styled(\.title) { (title, titleSpans) = (text.string, text.spans) }
    if let text = change.isMarkdown
      ? change.text.map(StyledText.init(markdown:)) : change.styled(\.text)
    {
      message = text
    }
    if let bytes = change.code { code = bytes.isEmpty ? nil : ExactText(bytes: bytes) }
    if let bytes = change.diff { diff = bytes.isEmpty ? nil : ExactText(bytes: bytes) }
    if let name = change.icon { icon = name.isEmpty ? nil : AlertIcon(name) }
    if change.fraction != nil || !change.steps.isEmpty {
      progress = progress ?? Progress()
      try progress?.apply(change)
    }
    let moves = pages.isEmpty ? [] : [Phrase.back.text(), Phrase.next.text()]
    for (name, isEnabled) in change.buttons {
      let labels = buttons.map(\.label) + moves
      let named = labels.contains(name) ? nil : buttons.firstIndex { $0.resultID == name }
      let place = if let named { named } else { try Alert.place(ofButton: name, among: labels) }
      let label = labels[place]
      if isEnabled { disabledByScript.remove(label) } else { disabledByScript.insert(label) }
      for place in buttons.indices where buttons[place].label == label {
        buttons[place].isEnabled = isEnabled
      }
    }
  }

  /// Keeps disabled what `xalert update` has disabled in `old`, which this takes the place of.
  mutating func keepDisabling(of old: Alert) {
    disabledByScript = old.disabledByScript
    for place in buttons.indices where disabledByScript.contains(buttons[place].label) {
      buttons[place].isEnabled = false
    }
  }

  /// `errors` by the ids of their fields, which it may also name by their labels.
  func identified(_ errors: [String: String]) throws(AlertError) -> [String: String] {
    let fields = allFields
    var known: [String: String] = [:]
    for (name, message) in errors {
      guard
        let field = fields.first(where: { $0.id == name })
          ?? fields.first(where: { $0.label == name })
      else { throw Alert.lacks("field", name, among: fields.map(\.id)) }
      known[field.id] = message
    }
    return known
  }

  /// What a press means here. See ``Terms/meanings``.
  func meanings(countingWords: Bool) -> [String] {
    let words = countingWords ? [title, message.string] : []
    return words
      + buttons.map { "\($0.role.rawValue) \($0.isEnabled) \($0.keys) \($0.uses) \($0.label)" }
      + allFields.map(\.label) + disabledByScript.sorted() + [
        "\(defaultButton ?? -1)", checkbox ?? "", memory?.offer ?? "",
      ]
  }

  /// A stock button also answers to its English name.
  static func place(ofButton name: String, among labels: [String]) throws(AlertError) -> Int {
    guard
      let place = labels.firstIndex(of: name) ?? labels.map(Phrase.stockName).firstIndex(of: name)
    else { throw lacks("button", name, among: labels) }
    return place
  }

  static func lacks(_ noun: String, _ name: String, among names: [String]) -> AlertError {
    let list = names.map { "'\($0)'" }.joined(separator: ", ")
    return refusal(
      "this alert has no \(noun) '\(name)'; "
        + (names.isEmpty ? "it has none" : "use one of \(list)"))
  }
}

extension AlertChange {
  func styled(_ part: KeyPath<AlertChange, String?>) -> StyledText? {
    guard let text = self[keyPath: part] else { return nil }
    guard isMarkup else { return StyledText(text) }
    return part == \.title ? StyledText(markup: text, syntax: .inline) : StyledText(markup: text)
  }
}
