import XAlertKit
import XAlertSupport

/// What the agent has said of its next prompt, and the alerts that come of it.
struct PinentryTexts {
  static let pinField: String = "pin"
  static let okID: String = "confirms"
  /// The options that bear on what is shown.
  static let optionNames: Set<String> = [
    "default-ok", "default-cancel", "default-prompt", "constraints-enforce",
    "constraints-hint-short",
  ]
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
  /// The agent's own words, in the user's language. They outlast a reset.
  var options: [String: String] = [:]

  var pinAlert: Alert {
    var alert = alert(icon: .lock, buttons: [cancelButton, okButton], hasField: true)
    if title.isEmpty { alert.title = PassphrasePhrase.title.text() }
    let label = PinentryTexts.label(prompt.or(options["default-prompt"] ?? ""))
    alert.fields = [.password(PinentryTexts.pinField, label: label)]
    alert.fields[0].error = error.isEmpty ? nil : error
    guard let repeatPrompt else { return alert }
    if options["constraints-enforce"] != nil, let hint = options["constraints-hint-short"] {
      alert.fields[0].help = Charset.utf8.decode(Array(hint.utf8).percentDecoded)
    }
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

  /// Three buttons stand one above the other.
  func confirmAlert(prefersCancel: Bool) -> Alert {
    var (yes, cancel) = (okButton, cancelButton)
    (yes.isDefault, cancel.isDefault) = (!prefersCancel, prefersCancel)
    let refusal = notOK.trimmed.isEmpty ? nil : AlertButton(marked: notOK, by: "_")
    return alert(icon: .question, buttons: refusal.map { [yes, $0, cancel] } ?? [cancel, yes])
  }

  var messageAlert: Alert {
    var alert = alert(icon: .info, buttons: [okButton])
    alert.escapeButton = okButton.label
    return alert
  }

  private var okButton: AlertButton {
    var button = AlertButton(
      marked: ok.or(options["default-ok"] ?? "").or(Phrase.ok.text()), by: "_")
    button.isDefault = true
    button.id = PinentryTexts.okID
    return button
  }

  private var cancelButton: AlertButton {
    let label = cancel.or(options["default-cancel"] ?? "").or(Phrase.cancel.text())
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
