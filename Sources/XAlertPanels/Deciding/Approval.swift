import XAlertCore
import XAlertSupport

/// Asks whether a command may run. It shows the program as found on `PATH`, the arguments, the folder
/// and the user. Deny has the focus, and no other process can answer or change it.
public struct Approval: Presentable, Sendable {
  /// How an approval was answered.
  public struct Decision: Sendable {
    /// The button, and any fields or ``AlertAnswer/reason``.
    public let answer: AlertAnswer
    /// `nil` unless it may run.
    package let command: ExactCommand?

    /// Whether the user pressed Run, now or when they had that remembered.
    public var isGranted: Bool { command != nil }

    /// Runs what was shown, with no shell, and with this process's streams and variables.
    /// - Returns: Its exit status, or 128 plus the signal that ended it.
    /// - Throws: If it was not granted or cannot start, or if the program's file or the working
    ///   folder has changed since the approval was made.
    @MainActor
    public func run() async throws(AlertError) -> Int32 {
      guard let command else { throw refusal("the command was denied; check isGranted first") }
      try command.checkUnchanged()
      let child = try Subprocess([command.program] + command.arguments)
      return await withCheckedContinuation { continuation in
        do { try child.onExit { continuation.resume(returning: $0) } } catch {
          continuation.resume(returning: child.wait())
        }
      }
    }
  }

  private static let runID: String = "Run"

  /// Deny and Run. In any language, scripts know them by those names.
  package static var buttons: [AlertButton] {
    var deny = AlertButton(DecisionPhrase.deny.text(), role: .cancel, isDefault: true)
    var run = AlertButton(DecisionPhrase.run.text())
    (deny.id, run.id) = ("Deny", runID)
    return [deny, run]
  }

  /// What is shown round the command. Change it to add a message, a diff, a reason or a memory.
  /// It is invalid if Run is the default or the timeout's button, or has a key.
  public var alert: Alert
  private let command: ExactCommand

  /// - Parameters:
  ///   - command: The program and its arguments. The program is looked up now, and never again.
  ///   - title: The question, in place of "Run this command?".
  /// - Throws: If there is no such program.
  public init(_ command: [String], title: String? = nil) throws(AlertError) {
    self.init(
      try ExactCommand(command.map(\.systemText)),
      alert: Alert(title ?? DecisionPhrase.mayRun.text(), buttons: Approval.buttons))
  }

  package init(_ command: ExactCommand, alert: Alert) {
    (self.command, self.alert) = (command, alert)
  }

  /// Makes the panel. The presenter calls this, and it throws if the alert is invalid.
  public func makeContent() throws(AlertError) -> any AlertContent<Decision> {
    try validate()
    var shown = alert
    (shown.code, shown.command, shown.isSensitive) = (
      ExactText(system: command.line), command, true
    )
    return try Panel(shown) { [command] answer, button in
      let isGranted = button.id == Approval.runID && answer.isAccepted
      return Decision(answer: answer, command: isGranted ? command : nil)
    }
  }

  /// Keeps the input guard up, whatever the settings say. Without it, typing that was meant for
  /// another window could press Run.
  public var presentationTraits: PresentationTraits {
    var traits = PresentationTraits()
    traits.adjustOptions = {
      $0.settings.inputGuard = max($0.settings.resolvedGuard, AlertSettings().resolvedGuard)
    }
    return traits
  }

  package func validate() throws(AlertError) {
    for (place, run) in alert.buttons.enumerated() where run.id == Approval.runID {
      let shortcuts = [
        ("be the default", place == alert.defaultButton), ("have a key", !run.keys.isEmpty),
        ("be pressed by a timeout", run.label == alert.timeoutButton),
      ]
      guard let (shortcut, _) = shortcuts.first(where: \.1) else { continue }
      throw refusal(
        "only the user's own press runs a command, so '\(run.label)' cannot \(shortcut); leave that out"
      )
    }
  }
}
