import AlertCommand
import AlertSupport
import XAlertKit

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
}

extension AlertList {
  /// What stands in for a combo box with nothing chosen: `items` below a row that means none.
  init(startingBlank items: [String]) {
    self.init(["—"] + items)
  }
}

extension AlertOptions {
  /// The user's settings over `mode`. A mistake in them must not cost a script its question.
  init(_ environment: Environment, mode: AlertSettings.Mode? = .window, level: AlertLevel = .alert)
  {
    self.init(level: level, settings: AlertSettings(mode: mode))
    do {
      settings = try AlertSettings.forUser(environment).over(settings)
    } catch {
      Output.complain("warning: \(error)")
    }
  }

  /// The other tools' timeouts run whether or not anyone can see the window.
  mutating func limit(toSeconds seconds: Int) {
    guard seconds > 0 else { return }
    timeout = .seconds(min(seconds, 31_536_000))
    isTimeoutFixed = true
  }

  /// To the other tools a width is a minimum, so it can only widen the panel.
  mutating func widen(to width: Int) {
    if width > 400 { settings.width = Double(min(width, 10_000)) }
  }

  /// Takes the width from an X geometry, such as `600x200+0+0`.
  mutating func widen(toGeometry geometry: String?) {
    widen(to: Int(geometry?.drop { $0 == "=" }.prefix(while: \.isNumber) ?? "") ?? 0)
  }
}

extension AlertJob<Panel> {
  /// The job that shows `alert`. `report` gets the fields' values however it ends, and gets a
  /// failure too, unless the tool has one `failureStatus` for them all.
  init(
    form alert: Alert, options: AlertOptions, failureStatus: Int32? = nil,
    report: @escaping @MainActor (AlertOutcome<AlertAnswer>, [String: FieldValue]) -> Exit
  ) throws(AlertError) {
    var (alert, values): (Alert, [String: FieldValue]) = (alert, [:])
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
