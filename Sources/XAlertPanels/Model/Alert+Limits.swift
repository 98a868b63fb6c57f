import XAlertCore

extension Alert {
  /// The most text that an alert shows, in bytes of UTF-8.
  package static let textLimit: Int = 1 << 20
  /// The most Markdown that an alert reads. Its markers and indents may make the text longer.
  package static let markdownLimit: Int = 4 << 20
  package static let diffLimit: Int = 16 << 20
  /// The most buttons that an alert has.
  package static let buttonLimit: Int = 32
  /// The most fields that an alert has.
  package static let fieldLimit: Int = 64
  /// The most pages that a wizard has.
  package static let pageLimit: Int = 32
  /// The most bytes of UTF-8 in a button's label or an alert's id.
  package static let nameLimit: Int = 256 << 10

  /// Throws what presenting the alert would fail with.
  package func validate() throws(AlertError) {
    let plain = message.structure.isEmpty ? message.string : nil
    try Alert.checkLength(
      of: [title, plain, details, checkbox, confirmationWord].compactMap { $0 })
    for (name, count, limit) in [
      ("text", message.string.utf8.count, 8 * Alert.markdownLimit),
      ("code", code?.bytes.count ?? 0, Alert.textLimit),
      ("diff", diff?.bytes.count ?? 0, Alert.diffLimit),
    ] where count > limit {
      throw refusal("the \(name) is longer than the limit of \(limit >> 20) MiB; shorten it")
    }
    try validateFields()
    guard buttons.count(where: { $0.slot == nil }) <= Alert.buttonLimit else {
      throw refusal(
        "\(buttons.count) buttons are past the limit of \(Alert.buttonLimit); use a list")
    }
    for button in buttons { try Alert.checkName(button.label, is: "a button's label") }
    for id in buttons.compactMap(\.id) {
      try Alert.checkName(id, is: "a button's id")
      guard !id.allSatisfy(\.isWhitespace) else {
        throw refusal("a button's id is empty; give one, or leave it out")
      }
      guard buttons.count(where: { $0.resultID == id || $0.label == id }) == 1 else {
        throw refusal("two buttons go by '\(id)'; give one of them another id")
      }
    }
    try validateKeys()
    try validateUses()
    try memory?.validate(for: self)
    if let timeoutButton, !buttons.contains(where: { $0.label == timeoutButton }) {
      throw refusal(
        "there is no button '\(timeoutButton)' to press on timeout; name one of the alert's")
    }
  }

  private func validateKeys() throws(AlertError) {
    var taken: Set<KeyChord> = []
    for name in buttons.flatMap(\.keys) {
      let chord = try KeyChord(name)
      guard taken.insert(chord).inserted else {
        throw refusal("the key '\(name)' is used twice; give each button its own")
      }
      if chord.belongsToFields, !allFields.isEmpty || confirmationWord != nil {
        throw refusal("a field needs the key '\(name)'; add a modifier, as in ctrl+\(name)")
      }
    }
  }

  private func validateFields() throws(AlertError) {
    guard pages.isEmpty || fields.isEmpty else {
      throw refusal("the alert has both pages and fields; put the fields on a page")
    }
    guard pages.count <= Alert.pageLimit else {
      throw refusal("\(pages.count) pages are past the limit of \(Alert.pageLimit); use fewer")
    }
    try Alert.checkLength(of: pages.flatMap { [$0.title, $0.message.string] })
    let fields = allFields
    guard fields.count <= Alert.fieldLimit else {
      throw refusal("\(fields.count) fields are past the limit of \(Alert.fieldLimit); use fewer")
    }
    if let word = confirmationWord, word.allSatisfy(\.isWhitespace) {
      throw refusal("the word to type is empty; give one, such as the name of what is deleted")
    }
    var ids: Set<String> = []
    for field in fields {
      guard ids.insert(field.id).inserted else {
        throw refusal("two fields have the id '\(field.id)'; rename one")
      }
      try Alert.checkLength(of: [field.id, field.label, field.help, field.error ?? ""])
      try field.kind.validate()
    }
    if let initialFocus, !ids.contains(initialFocus) {
      throw Alert.lacks("field", initialFocus, among: fields.map(\.id))
    }
    _ = try Visibility(fields)
  }

  /// Throws if `name` is past `nameLimit`. `what` is its part in the complaint.
  package static func checkName(_ name: String, is what: String) throws(AlertError) {
    guard name.utf8.count <= nameLimit else {
      throw refusal("\(what) is longer than the limit of 256 KiB; shorten it")
    }
  }

  static func checkLength(of texts: [String]) throws(AlertError) {
    guard texts.allSatisfy({ $0.utf8.count <= textLimit }) else {
      throw refusal("the text is longer than the limit of 1 MiB; shorten it")
    }
  }
}

func refusal(_ description: String) -> AlertError { AlertError(.invalid, description) }
