import AlertSupport
import XAlertKit

extension Command {
  static let progress: Command = Command(
    "progress", "TITLE [TEXT] [-- COMMAND...]",
    summary: "show a bar that is fed by stdin, or by a command's output",
    options: [.cancel], groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    var arguments = arguments
    // With nothing before it, `--` only guards a title that starts with a dash.
    let split = arguments.separator.flatMap { $0 > 0 ? $0 : nil }
    let command = split.map { Array(arguments.operands[$0...]) }
    arguments.operands.removeLast(command?.count ?? 0)
    if let extra = arguments.operands.dropFirst(2).first {
      throw .command(.extraProgressOperand(extra))
    }
    if command?.isEmpty == true { throw .command(.noProgressCommand) }
    if command == nil { try arguments.claimStandardInput(for: "the progress") }
    if let option = [Option.delay, .typeToConfirm].first(where: arguments.has) {
      throw .command(.noButtonToHold(option))
    }

    let progress = AlertProgress("")
    progress.alert = try arguments.alert(buttons: [.cancel(arguments[.cancel])])
    let child = command.map { ProgressCommand($0, moving: progress) }
    let options = try arguments.alertOptions(
      defaults: AlertOptions(settings: AlertSettings(mode: .window)))
    let dialog = arguments.job(progress, options: options) { answer in
      if case .pressed(let press) = answer { return Reply(press) }
      let members = child?.status.map { [JSON.Member("status", .integer(Int($0)))] }
      return Reply(members: members ?? [], status: child?.status)
    }
    var job = ProgressJob(dialog, apply: progress.apply)
    job.command = child
    guard let rendering = try Rendering(arguments) else { return .show(job) }
    if child == nil { try LineReader(onLine: progress.apply).readBriefly() }
    return try rendering.draw(dialog)
  }
}
