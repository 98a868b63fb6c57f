import XAlertSupport

extension AlertField {
  /// Refuses a typed character that `charset`, in which the value will be printed, lacks. A secret
  /// may have been set in UTF-8 elsewhere, and so is taken as it is.
  package mutating func requireCharacters(of charset: Charset) {
    guard !charset.isUTF8, !kind.isSecret,
      kind is TextKind || kind is LinesKind || kind is AlertList
    else { return }
    let own = check
    check = { value in
      let typed = value.text ?? value.selection?.newItems.joined(separator: " ") ?? ""
      guard let lacking = charset.firstLacking(in: typed) else { return own?(value) }
      return Phrase.notInEncoding.text(charset.name, String(lacking))
    }
  }
}
