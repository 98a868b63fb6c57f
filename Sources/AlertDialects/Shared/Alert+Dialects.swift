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
  init(_ environment: Environment, mode: AlertSettings.Mode? = .window) {
    self.init(settings: AlertSettings(mode: mode))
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

extension Job {
  /// The job that shows `alert`. `report` gets the fields' values however it ends.
  @MainActor
  init(
    form alert: Alert, options: AlertOptions, adjust: (LiveAlert) -> Void = { _ in },
    report: @escaping @MainActor (AlertOutcome<AlertAnswer>, [String: FieldValue]) -> Exit
  ) throws(AlertError) {
    var (alert, values): (Alert, [String: FieldValue]) = (alert, [:])
    alert.onClose = { values = $0 }
    let content = try LiveAlert(alert)
    adjust(content)
    self.init(content, options: options) { outcome, _ in report(outcome, values) }
    guard alert.holdsSecrets else { return }
    start = { [start] presenter, finish in
      // A test runs on a clock of its own, in a process that is not ours to change.
      if presenter.clock is DispatchClock { Program.protectMemory() }
      start(presenter, finish)
    }
  }

  /// Gives the tool's own status to an ending that has a complaint.
  func failing(with status: Int32) -> Job {
    var job = self
    job.start = { presenter, finish in
      start(presenter) { exit in
        finish(exit.complaint == nil ? exit : Exit(status: status, complaint: exit.complaint))
      }
    }
    return job
  }
}
