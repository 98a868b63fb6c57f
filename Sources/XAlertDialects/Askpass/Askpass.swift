import XAlertCommand
import XAlertKit
import XAlertSupport

extension Dialect {
  package static let askpass: Dialect = Dialect(
    name: "askpass", links: ["xalert-askpass", "ssh-askpass"], operands: "[PROMPT]",
    summary: "ask for a secret on behalf of ssh, sudo -A or git", usageStatus: 1
  ) { (words, environment) throws(AlertError) in
    // There are no flags, not even --help: whatever exits 0 is taken for an answer.
    let alert = Alert(
      askpass: words.joined(separator: " ").text.trimmed, hint: environment["SSH_ASKPASS_PROMPT"])
    let options = AlertOptions(environment, mode: nil)
    let job = try AlertJob(form: alert, options: options) { outcome, _ in
      // Only a press of the accepting button exits 0.
      guard let answer = outcome.response, answer.isAccepted else { return Exit(status: 1) }
      return alert.fields.isEmpty ? Exit() : answer.entries.printingText()
    }
    return .show(job.failing { _ in 1 })
  }
}

extension Alert {
  /// One prompt from ssh, sudo or git. `hint` is ssh's word for what it wants.
  fileprivate init(askpass prompt: String, hint: String?) {
    self.init(
      PassphrasePhrase.title.text(), message: prompt, icon: .lock, buttons: [.cancel(), .ok()])
    isSensitive = true
    // Only the ends are matched, since a key's path or a remote's address is in the middle.
    let hostQuestions = [
      "(yes/no)?", "(yes/no):", "(yes/no/[fingerprint])?", "'no':", "fingerprint:",
    ]
    if hint == "confirm" {
      (title, icon, buttons) = (
        PassphrasePhrase.permission.text(), .question,
        [.cancel(AnswerPhrase.no.text()), .ok(AnswerPhrase.yes.text())]
      )
    } else if hint == "none" {
      (title, buttons) = (PassphrasePhrase.action.text(), [.cancel(Phrase.close.text())])
    } else if hostQuestions.contains(where: prompt.hasSuffix) {
      (title, icon) = (PassphrasePhrase.trustHost.text(), .warning)
      fields = [.text("text", placeholder: PassphrasePhrase.yesOrNo.text(), isRequired: true)]
    } else {
      fields = [prompt.hasPrefix("Username for ") ? .text("text") : .password("text")]
    }
  }
}
