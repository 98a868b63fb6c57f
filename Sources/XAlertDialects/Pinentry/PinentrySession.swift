import Glibc
import XAlertCommand
import XAlertKit
import XAlertSupport

/// One conversation with an agent: requests come in, prompts show, and replies go out.
@MainActor
package final class PinentrySession {
  /// The options that say where the prompt goes, and the variable that each stands for.
  static let variables: [String: String] = [
    "display": "DISPLAY", "xauthority": "XAUTHORITY", "lc-messages": "LC_MESSAGES",
    "ttyname": "GPG_TTY", "ttytype": "TERM",
  ]
  /// The options that are for a terminal, a password store or another look.
  private static let idleOptions: Set<String> = [
    "grab", "no-grab", "debug-wait", "ttyalert", "lc-ctype", "owner",
    "parent-wid", "touch-file", "invisible-char", "allow-external-password-cache",
    "allow-emacs-prompt", "default-pwmngr", "default-cf-visi", "default-tt-visi",
    "default-tt-hide", "default-capshint", "formatted-passphrase", "formatted-passphrase-hint",
    "constraints-hint-long", "constraints-error-title",
  ]
  /// The commands that a pinentry may accept and do nothing about.
  private static let idleCommands: [String] = [
    "NOP", "SETKEYINFO", "SETREPEATOK", "SETQUALITYBAR", "SETQUALITYBAR_TT", "SETGENPIN",
    "SETGENPIN_TT", "CLEARPASSPHRASE",
  ]
  private static let otherCommands: [String] = [
    "OPTION", "GETINFO", "SETREPEAT", "SETTIMEOUT", "GETPIN", "CONFIRM", "MESSAGE", "RESET", "HELP",
    "BYE",
  ]

  /// In seconds. 0 is none.
  var timeout: Int = 60
  /// Sets one of the process's variables.
  package var export: (_ name: String, _ value: String) -> Void = { _, _ in }
  /// Called when a prompt has ended, and later requests have been taken.
  var onIdle: () -> Void = {}
  private let presenter: AlertPresenter
  private var environment: Environment
  /// Returns whether the bytes were written.
  private let write: ([UInt8]) -> Bool
  private var finish: Job.Finish?
  private var reader: Assuan.Reader = Assuan.Reader()
  private var texts: PinentryTexts = PinentryTexts()
  private var prompt: AlertHandle?
  /// Where gpg was run. An agent has no terminal of its own to fall back on.
  private var terminal: String?
  private var terminalType: String?
  private var hasInputEnded: Bool = false

  package init(
    _ presenter: AlertPresenter, environment: Environment, write: @escaping ([UInt8]) -> Bool,
    finish: @escaping Job.Finish
  ) {
    (self.presenter, self.environment) = (presenter, environment)
    (self.write, self.finish) = (write, finish)
    send("OK Pleased to meet you")
  }

  /// Requests pile up behind a prompt, but only so far.
  var wantsInput: Bool { finish != nil && !hasInputEnded && reader.backlog < 1 << 16 }

  package func receive(_ bytes: ArraySlice<UInt8>) {
    reader.add(bytes)
    takeRequests()
  }

  /// An agent that waits for a prompt keeps its end open, so closing it is hanging up. But a script
  /// may pipe in its requests and still want the answers: its end comes `atOnce` after them.
  package func endInput(atOnce: Bool) {
    hasInputEnded = true
    if !atOnce, prompt?.wasShown == true, reader.backlog == 0 { return end(status: 1) }
    takeRequests()
  }

  /// Takes down any prompt, and says nothing more.
  func end(status: Int32) {
    let finish = finish
    self.finish = nil
    prompt?.dismiss()
    finish?(Exit(status: status))
  }

  func setOption(_ name: String, to value: String) throws(AssuanError) {
    if let variable = PinentrySession.variables[name] {
      guard !value.isEmpty else { return }
      environment.variables[variable] = value
      export(variable, value)
      if name == "ttyname" { terminal = value }
      if name == "ttytype" { terminalType = value }
      if let terminal { presenter.allowTerminal(at: terminal, in: environment) }
    } else if PinentryTexts.optionNames.contains(name) {
      texts.options[name] = value
    } else if !PinentrySession.idleOptions.contains(name) {
      throw .unknownOption
    }
  }

  private func takeRequests() {
    while finish != nil, prompt == nil, let request = reader.next() {
      do { try run(request.get()) } catch { send(error.line) }
    }
    if hasInputEnded, prompt == nil { end(status: 0) }
  }

  private func run(_ request: Assuan.Request) throws(AssuanError) {
    switch request.command {
    case "GETPIN": return askForPIN()
    case "CONFIRM" where !request.word.mentions("--one-button"):
      let words = request.word
      let prefersCancel = words.mentions("--focus=cancel") && !words.mentions("--focus=ok")
      return confirm(texts.confirmAlert(prefersCancel: prefersCancel))
    case "CONFIRM", "MESSAGE": return confirm(texts.messageAlert)
    case "BYE":
      send("OK closing connection")
      return end(status: 0)
    case "OPTION":
      let line = request.word.dropFirst(request.word.hasPrefix("--") ? 2 : 0)
      let name = line.prefix { $0 != "=" && !$0.isWhitespace }
      let rest = line.dropFirst(name.count).drop(while: \.isWhitespace)
      try setOption(String(name), to: String(rest.dropFirst(rest.first == "=" ? 1 : 0)).trimmed)
    case "GETINFO": send(data: Array(try info(request.word).utf8))
    case "SETREPEAT": texts.repeatPrompt = request.text
    case "SETTIMEOUT": if !request.word.isEmpty { timeout = request.word.leadingInteger }
    case "RESET": texts = PinentryTexts(options: texts.options)
    case "HELP":
      let names = PinentrySession.otherCommands + PinentrySession.idleCommands
      for name in (names + PinentryTexts.setters.keys).sorted() { send("# " + name) }
    case "CANCEL", "END", "AUTH", "D": throw .notImplemented
    case let name where PinentrySession.idleCommands.contains(name): break
    case let name:
      guard let text = PinentryTexts.setters[name] else { throw .unknownCommand }
      texts[keyPath: text] = request.text
    }
    send("OK")
  }

  private func info(_ name: String) throws(AssuanError) -> String {
    switch name {
    case "flavor": "xalert"
    case "version": Program.version
    case "pid": String(getpid())
    case "ttyinfo":
      [terminal, terminalType, environment["DISPLAY"], terminalFile].map { $0 ?? "-" }
        .joined(separator: " ") + " \(geteuid())/\(getegid()) -"
    default: throw .badParameter
    }
  }

  /// Its mode, its owner and its group.
  private var terminalFile: String? {
    guard let terminal else { return nil }
    var facts = stat()
    guard stat(terminal.systemString, &facts) == 0 else { return "?" }
    return "\(String(facts.st_mode, radix: 8))/\(facts.st_uid)/\(facts.st_gid)"
  }

  private func askForPIN() {
    let (alert, isRepeated) = (texts.pinAlert, texts.repeatPrompt != nil)
    texts.repeatPrompt = nil
    show(alert) { [self] (answer) throws(AssuanError) in
      guard let secret = answer.fields[PinentryTexts.pinField]?.secret else { throw .cancelled }
      if isRepeated, secret.count > 0 { send("S PIN_REPEATED") }
      var bytes = secret.bytes(in: .utf8)
      defer { explicit_bzero(&bytes, bytes.count) }
      send(data: bytes)
    }
  }

  private func confirm(_ alert: Alert) {
    show(alert) { (answer) throws(AssuanError) in
      guard alert.buttons[answer.index].id == PinentryTexts.okID else { throw .notConfirmed }
    }
  }

  /// The reply is OK only if a button that does not cancel was pressed, and `accept` agrees.
  private func show(
    _ alert: Alert, accept: @escaping @MainActor (AlertAnswer) throws(AssuanError) -> Void
  ) {
    texts.error = ""
    var options = AlertOptions(environment, mode: nil)
    options.limit(toSeconds: timeout)
    guard let panel = try? Panel(alert, namesItself: true) else {
      return send(AssuanError.badParameter.line)
    }
    prompt = presenter.enqueue(panel, options: options) { [self] outcome in
      // The agent then gives up the whole operation, and tries no other key.
      if prompt?.wasAskedToClose == true { send("S BUTTON_INFO close") }
      prompt = nil
      do throws(AssuanError) {
        try accept(PinentrySession.answer(in: outcome))
        send("OK")
      } catch {
        send(error.line)
      }
      takeRequests()
      onIdle()
    }
  }

  private static func answer(in outcome: AlertOutcome<AlertAnswer>) throws(AssuanError)
    -> AlertAnswer
  {
    switch outcome {
    case .answered(let answer) where answer.isAccepted: return answer
    case .dismissed(.timeout), .dismissed(.waitedTooLong): throw .timeout
    case .answered, .dismissed: throw .cancelled
    case .failed(let error):
      Output.complain(error.description, from: "xalert pinentry")
      throw .noPinentry
    }
  }

  private func send(_ line: String) { send(bytes: Array((line + "\n").utf8)) }
  private func send(data: [UInt8]) { Assuan.send(data: data, through: send(bytes:)) }

  private func send(bytes: [UInt8]) {
    guard finish != nil, !write(bytes) else { return }
    end(status: 1)
  }
}
