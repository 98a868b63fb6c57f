import Glibc
import XAlertKit
import XAlertSupport

extension Option {
  fileprivate static let steps: Option = Option(
    "steps", help: "show a checklist, fed by lines such as '[>] LABEL' and '[x] LABEL'")
  fileprivate static let log: Option = Option(
    "log", help: "show all other output in a fold-out view")
  fileprivate static let scan: Option = Option(
    "scan", help: "take the percentage from ordinary output")
  fileprivate static let hold: Option = Option(
    "hold", "WHEN", help: "stay open at the end: never (the default), failure or always",
    choices: ProgressFeed.Hold.allCases.map(\.rawValue))
}

extension Command {
  static let progress: Command = Command(
    "progress", "TITLE [TEXT] [-- COMMAND...]",
    summary: "show a bar that is fed by stdin, or by a command's output",
    options: [.steps, .log, .scan, .hold, .cancel], groups: OptionGroup.dialog
  ) { (arguments) throws(AlertError) in
    var arguments = arguments
    let command = arguments.commandStart.map { Array(arguments.rawOperands[$0...]) }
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
    progress.alert = try arguments.alert(buttons: [arguments.cancelAndOK[0]])
    progress.showsLog = arguments.has(.log)
    let feed = ProgressFeed(progress)
    (feed.readsSteps, feed.scans) = (arguments.has(.steps), arguments.has(.scan))
    feed.hold =
      try arguments.value(of: .hold, ValueText.name) ?? .never
    let child = command.map { ProgressCommand($0, feeding: feed) }
    let dialog = try arguments.job(progress, status: { child?.status })
    let rendering = try Rendering(arguments)
    if let child { return try rendering?.draw(dialog) ?? .show(child.job(showing: dialog)) }
    let reader = feed.reader(of: STDIN_FILENO, as: .output, isCommand: false)
    guard let rendering else { return .show(dialog.fed(by: reader) { feed.end(status: nil) }) }
    try reader.readBriefly()
    if reader.hasEnded { feed.holdIfAsked(status: nil) }
    return try rendering.draw(dialog)
  }
}

extension Arguments {
  /// Once the work has ended, its `status` is the result, however a held panel is closed.
  @MainActor
  fileprivate func job(_ progress: AlertProgress, status: @escaping @MainActor () -> Int32?)
    throws(AlertError) -> AlertJob<AlertProgress>
  {
    let options = try alertOptions(defaults: AlertOptions(settings: AlertSettings(mode: .window)))
    var dialog = job(progress, options: options) { ending in
      var reply = Reply()
      if case .pressed(let press) = ending { reply = Reply(press) }
      guard ending == .finished || progress.isHeld, let status = status() else { return reply }
      reply.members.append(JSON.Member("status", .integer(Int(status))))
      reply.status = status
      return reply
    }
    dialog.report = { [usual = dialog.report] outcome, wasShown in
      usual(progress.isHeld && outcome.response == nil ? .answered(.finished) : outcome, wasShown)
    }
    return dialog
  }
}
