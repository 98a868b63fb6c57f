import CXAlertEpoll
import Glibc
import XAlertKit
import XAlertSupport

extension Command {
  private static let destructive: Option = Option("destructive", help: "make Run red")
  /// More than any option reads.
  private static let inputLimit: Int = 64 << 20

  static let approve: Command = Command(
    "approve", "[TITLE] [TEXT] -- COMMAND...",
    summary: "show a command, and run exactly that if the user presses Run",
    options: [destructive], groups: OptionGroup.dialog, refusing: [.code, .codeFile, .user]
  ) { (given) throws(AlertError) in
    guard let start = given.separator, start < given.rawOperands.count else {
      throw .command(.nothingToApprove)
    }
    if start > 2 { throw .command(.extraProgressOperand(given.operands[2])) }
    if let option = [Option.code, .codeFile].first(where: given.has) {
      throw .command(.both("COMMAND", option.flag))
    }
    var arguments = given
    arguments.rawOperands.removeSubrange(start...)
    if start == 0 { arguments.operands = [DecisionPhrase.mayRun.text()] }
    var buttons = Approval.buttons
    if arguments.has(destructive) { buttons[1].role = .destructive }
    let approval = Approval(
      try ExactCommand(Array(given.rawOperands[start...])),
      alert: try keepingInput(of: arguments) { () throws(AlertError) in
        try arguments.alert(buttons: buttons)
      })
    try approval.validate()
    var job = arguments.job(approval, options: try arguments.alertOptions()) { Reply($0.answer) }
    job.report = { [report = job.report] outcome, wasShown in
      var exit = report(outcome, wasShown)
      if case .failed = outcome { return exit }
      // The command's own status takes the place of this one, and stdout is left to it.
      (exit.status, exit.successor) = (Exit.denied, outcome.response?.command)
      if !given.has(.json) { exit.bytes = [] }
      if let answer = outcome.response?.answer, answer.reason != nil {
        exit.remark = answer.entries.text(of: Alert.reasonID).appending("\n").bytes
      }
      return exit
    }
    return try Rendering(arguments)?.draw(job) ?? .show(job)
  }

  /// Stdin is the command's. So if an option shows it, it is put back for the command to read too.
  private static func keepingInput(of arguments: Arguments, _ read: () throws(AlertError) -> Alert)
    throws(AlertError) -> Alert
  {
    guard [Option.textFile, .details, .diff].contains(where: { arguments[$0] == "-" }) else {
      return try read()
    }
    let (bytes, copy) = (try Files.read("-", limit: inputLimit), memfd_create("stdin", 0))
    defer { close(copy) }
    guard Output(descriptor: copy).write(bytes), dup2(copy, STDIN_FILENO) >= 0 else {
      throw Files.unreadable("-")
    }
    lseek(STDIN_FILENO, 0, SEEK_SET)
    defer { lseek(STDIN_FILENO, 0, SEEK_SET) }
    return try read()
  }
}
