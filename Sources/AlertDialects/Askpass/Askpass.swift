import AlertCommand
import AlertSupport
import XAlertKit

extension Dialect {
  package static let askpass: Dialect = Dialect(
    name: "askpass", links: ["xalert-askpass", "ssh-askpass"], operands: "[PROMPT]",
    summary: "ask for a secret on behalf of ssh, sudo -A or git", usageStatus: 1
  ) { (words, environment) throws(AlertError) in
    // There are no flags, not even --help: whatever exits 0 is taken for an answer.
    let askpass = Askpass(prompt: words.joined(separator: " ").trimmed, environment: environment)
    return .show(try askpass.job())
  }
}

/// One prompt from ssh, sudo or git. Only a press of its accepting button exits 0.
private struct Askpass {
  private enum Kind {
    case secret, permission, notice, hostKey, userName
  }

  private let prompt: String
  private let environment: Environment
  private let kind: Kind

  init(prompt: String, environment: Environment) {
    self.prompt = prompt
    self.environment = environment
    // Only the ends are matched, since a key's path or a remote's address is in the middle.
    let hostQuestions = [
      "(yes/no)?", "(yes/no):", "(yes/no/[fingerprint])?", "'no':", "fingerprint:",
    ]
    kind =
      switch environment["SSH_ASKPASS_PROMPT"] {
      case "confirm": .permission
      case "none": .notice
      case _ where hostQuestions.contains(where: prompt.hasSuffix): .hostKey
      default: prompt.hasPrefix("Username for ") ? .userName : .secret
      }
  }

  @MainActor
  func job() throws(AlertError) -> any Job {
    var alert = alert
    alert.isSensitive = true
    let options = AlertOptions(environment, mode: nil)
    return try AlertJob(form: alert, options: options, failureStatus: 1) { outcome in
      guard let answer = outcome.response, answer.isAccepted else { return Exit(status: 1) }
      if let secret = answer.fields["text"]?.secret { return .afterPrinting(secret) }
      return Exit(output: answer.fields["text"]?.text.map { $0 + "\n" } ?? "")
    }
  }

  private var alert: Alert {
    var alert = Alert("", message: prompt, icon: .lock, buttons: [.cancel(), .ok()])
    switch kind {
    case .secret:
      alert.title = "Authentication required"
      alert.fields = [.password("text")]
    case .userName:
      alert.title = "Authentication required"
      alert.fields = [.text("text")]
    case .hostKey:
      (alert.title, alert.icon) = ("Trust this host?", .warning)
      alert.fields = [.text("text", placeholder: "yes or no", isRequired: true)]
    case .permission:
      (alert.title, alert.icon) = ("Permission required", .question)
      alert.buttons = [.cancel("No"), .ok("Yes")]
    case .notice:
      (alert.title, alert.buttons) = ("Action required", [.cancel("Close")])
    }
    return alert
  }
}
