import XAlertCommand
import XAlertKit
import XAlertSupport

extension AlertButton {
  /// A button whose label may have `marker` before its mnemonic. Two markers stand for one.
  init(marked text: String, by marker: Character, role: Role = .normal) {
    self.init("", role: role)
    var rest = text[...]
    while let character = rest.popFirst() {
      guard character == marker, let next = rest.first, !next.isWhitespace else {
        label.append(character)
        continue
      }
      label.append(rest.removeFirst())
      if next != marker, mnemonic == nil { mnemonic = next.lowercased().first }
    }
  }

  /// The same, or with no `text` a stock button in the user's language.
  init(marked text: String?, by marker: Character, or stock: some Phrases, role: Role = .normal) {
    self =
      text.map { AlertButton(marked: $0, by: marker, role: role) }
      ?? AlertButton(stock.text(), role: role)
  }
}

extension AlertJob where Content == Panel<AlertAnswer> {
  typealias FormReport = @MainActor (AlertOutcome<AlertAnswer>, FormValues) -> Exit

  /// The job that shows `alert`. `report` gets the fields' values however it ends, and gets a
  /// failure too, unless the tool has one `failureStatus` for them all.
  init(
    form alert: Alert, options: AlertOptions, failureStatus: Int32? = nil,
    report: @escaping FormReport
  ) throws(AlertError) {
    var (alert, values) = (alert, FormValues.empty)
    alert.isMessageMain = true
    alert.onClose = { values = $0 }
    self.init(try Panel(alert, namesItself: true), options: options) { outcome, _ in
      if let failureStatus, case .failed(let error) = outcome {
        return Exit(error).failing(with: failureStatus)
      }
      return report(outcome, values).failing(with: failureStatus)
    }
    holdsSecrets = alert.holdsSecrets
  }
}
