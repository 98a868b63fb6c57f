import XAlertKit
import XAlertSupport

/// What the agent has said of its next prompt, and the alerts that come of it.
struct PinentryTexts {
  static let pinField: String = "pin"
  private static let repeatField: String = "repeat"

  /// The commands that set one text. An empty one brings back the default.
  static var setters: [String: WritableKeyPath<PinentryTexts, String>] {
    [
      "SETTITLE": \.title, "SETDESC": \.description, "SETPROMPT": \.prompt, "SETERROR": \.error,
      "SETOK": \.ok, "SETCANCEL": \.cancel, "SETNOTOK": \.notOK, "SETREPEATERROR": \.mismatch,
    ]
  }

  var title: String = ""
  var description: String = ""
  var prompt: String = ""
  var error: String = ""
  var ok: String = ""
  var cancel: String = ""
  var notOK: String = ""
  /// The label of a second field, in which a new passphrase is typed again.
  var repeatPrompt: String?
  var mismatch: String = ""
  /// The agent's own words for `ok`, `cancel` and `prompt`, in the user's language.
  var defaults: [String: String] = [:]

  var pinAlert: Alert {
    var alert = alert(icon: .lock, buttons: [cancelButton, okButton], hasField: true)
    if title.isEmpty { alert.title = PassphrasePhrase.title.text() }
    let label = PinentryTexts.label(prompt.or(defaults["prompt"] ?? ""))
    alert.fields = [.password(PinentryTexts.pinField, label: label)]
    alert.fields[0].error = error.isEmpty ? nil : error
    guard let repeatPrompt else { return alert }
    let again = PinentryTexts.label(repeatPrompt).or(PassphrasePhrase.again.text())
    alert.fields.append(.password(PinentryTexts.repeatField, label: again))
    let mismatch = mismatch.or(PassphrasePhrase.mismatch.text())
    alert.validator = { answer in
      let first = answer.fields[PinentryTexts.pinField]?.secret
      let second = answer.fields[PinentryTexts.repeatField]?.secret
      if let first, let second, first == second { return [:] }
      return [
        PinentryTexts.repeatField: second?.count == 0 ? PassphrasePhrase.typeAgain.text() : mismatch
      ]
    }
    return alert
  }

  /// Its default button is the one that confirms. Three buttons stand one above the other.
  var confirmAlert: Alert {
    guard !notOK.trimmed.isEmpty else {
      return alert(icon: .question, buttons: [cancelButton, okButton])
    }
    let refusal = AlertButton(marked: notOK, by: "_")
    return alert(icon: .question, buttons: [okButton, refusal, cancelButton])
  }

  var messageAlert: Alert {
    var alert = alert(icon: .info, buttons: [okButton])
    alert.escapeButton = okButton.label
    return alert
  }

  private var okButton: AlertButton {
    var button = AlertButton(marked: ok.or(defaults["ok"] ?? "").or(Phrase.ok.text()), by: "_")
    button.isDefault = true
    return button
  }

  private var cancelButton: AlertButton {
    let label = cancel.or(defaults["cancel"] ?? "").or(Phrase.cancel.text())
    return AlertButton(marked: label, by: "_", role: .cancel)
  }

  private func alert(icon: AlertIcon, buttons: [AlertButton], hasField: Bool = false) -> Alert {
    // Where there is a field, the error stands below that.
    let texts = [description, hasField ? "" : error].map(\.trimmed).filter { !$0.isEmpty }
    var alert = Alert(title, message: texts.joined(separator: "\n\n"), icon: icon, buttons: buttons)
    (alert.isSensitive, alert.isMessageMain) = (true, true)
    return alert
  }

  /// A label stands above its field here, so it needs no colon.
  private static func label(_ prompt: String) -> String {
    let label = AlertButton(marked: prompt, by: "_").label.trimmed
    return label.hasSuffix(":") || label.hasSuffix("：") ? String(label.dropLast()).trimmed : label
  }
}

extension String {
  fileprivate func or(_ other: @autoclosure () -> String) -> String {
    trimmed.isEmpty ? other() : self
  }
}
