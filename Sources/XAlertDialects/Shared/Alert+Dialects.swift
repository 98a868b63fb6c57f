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

  /// The same for a label with its bytes. With none, it is the `stock` button.
  init(given text: SystemText?, by marker: Character, or stock: any Phrases, role: Role = .normal) {
    self = text.map { AlertButton(marked: $0.text, by: marker) } ?? AlertButton(stock.text())
    (rawLabel, self.role) = ((text ?? "").cut(into: [label])[0], role)
  }
}

extension AlertJob where Content == Panel<AlertAnswer> {
  typealias FormReport = @MainActor (AlertOutcome<AlertAnswer>, FormValues) -> Exit

  /// The job that shows `alert`. `report` gets the fields' values however it ends, unless it fails.
  init(
    form alert: Alert, printedIn charset: Charset = .current, options: AlertOptions,
    report: @escaping FormReport
  ) throws(AlertError) {
    var (alert, values) = (alert, FormValues.empty)
    alert.isMessageMain = true
    for place in alert.fields.indices { alert.fields[place].requireCharacters(of: charset) }
    alert.onClose = { values = $0 }
    self.init(try Panel(alert, namesItself: true), options: options) { outcome, _ in
      Exit(failureIn: outcome) ?? report(outcome, values)
    }
    holdsSecrets = alert.holdsSecrets
  }
}

extension FormValues {
  /// Prints the line that was typed over `start`, or the password.
  func printingText(from start: SystemText = "") -> Exit {
    self["text"]?.secret.map(Exit.afterPrinting) ?? Exit(lines: [text(of: "text", from: start)])
  }
}
