import AlertCore

extension Alert {
  /// The most text that an alert shows, in bytes of UTF-8.
  public static let textLimit: Int = 1 << 20
  /// The most buttons that an alert has.
  public static let buttonLimit: Int = 32
  /// The most fields that an alert has.
  public static let fieldLimit: Int = 64
  /// The most bytes of UTF-8 in a button's label or an alert's id.
  package static let nameLimit: Int = 256 << 10

  /// Throws what presenting the alert would fail with.
  package func validate() throws(AlertError) {
    let texts = [title, message.string, details, checkbox, confirmationWord]
    try Alert.checkLength(of: texts.compactMap { $0 })
    try validateFields()
    guard buttons.count <= Alert.buttonLimit else {
      throw AlertError(
        .invalid, "\(buttons.count) buttons are past the limit of \(Alert.buttonLimit); use a list")
    }
    for button in buttons { try Alert.checkName(button.label, is: "a button's label") }
    if let timeoutButton, !buttons.contains(where: { $0.label == timeoutButton }) {
      throw AlertError(
        .invalid,
        "there is no button '\(timeoutButton)' to press on timeout; name one of the alert's")
    }
  }

  private func validateFields() throws(AlertError) {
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
      try Alert.checkLength(of: [field.id, field.label])
      switch field.kind {
      case .text(let value, let placeholder): try Alert.checkLength(of: [value, placeholder])
      case .lines(let value): try Alert.checkLength(of: [value])
      case .password(let placeholder): try Alert.checkLength(of: [placeholder])
      case .list(let list): try list.validate()
      case .slider(let slider): try slider.validate()
      case .checkbox: break
      }
    }
  }

  /// Throws if `name` is past `nameLimit`. `what` is its part in the complaint.
  package static func checkName(_ name: String, is what: String) throws(AlertError) {
    guard name.utf8.count <= nameLimit else {
      throw refusal("\(what) is longer than the limit of 256 KiB; shorten it")
    }
  }

  private static func checkLength(of texts: [String]) throws(AlertError) {
    guard texts.allSatisfy({ $0.utf8.count <= textLimit }) else {
      throw refusal("the text is longer than the limit of 1 MiB; shorten it")
    }
  }
}

extension AlertList {
  private static let columnLimit: Int = 1000

  fileprivate func validate() throws(AlertError) {
    guard columns.count <= AlertList.columnLimit else {
      throw refusal("\(columns.count) columns are past the limit of 1,000; use fewer")
    }
    guard rowCount <= AlertList.rowLimit else {
      throw refusal("the list is longer than the limit of 100,000 items; give fewer")
    }
    if let row = selected.first(where: { $0 < 0 || $0 >= rowCount }) {
      throw refusal("row \(row) is selected, but the list has \(rowCount); count them from 0")
    }
  }
}

extension AlertSlider {
  fileprivate func validate() throws(AlertError) {
    guard (range.upperBound - range.lowerBound).isFinite, step.isFinite, step > 0 else {
      throw refusal(
        "a slider's range or step is not usable; give finite numbers, the step above 0")
    }
    guard range.contains(value) else {
      throw refusal(
        "a slider's value is outside its range; give one from its minimum to its maximum")
    }
  }
}

private func refusal(_ description: String) -> AlertError {
  AlertError(.invalid, description)
}
