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
  static let noCancel: Option = Option(
    "no-cancel", help: "have no Cancel, and let the work run to its end whatever ends the panel")
}

extension Command {
  static let progress: Command = Command(
    "progress", "TITLE [TEXT] [-- COMMAND...]",
    summary: "show a bar that is fed by stdin, or by a command's output",
    options: [.steps, .log, .scan, .hold, .cancel, .noCancel], groups: [.content, .queue, .look],
    refusing: [.delay, .typeToConfirm]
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
    if arguments.has(.noCancel),
      let other = [Option.cancel, .onTimeout, .defaultButton].first(where: arguments.has)
    {
      throw .command(.both(Option.noCancel.flag, other.flag))
    }

    let progress = AlertProgress("")
    progress.isCancellable = !arguments.has(.noCancel)
    progress.alert = try arguments.alert(buttons: [arguments.cancelAndOK[0]])
    progress.showsLog = arguments.has(.log)
    let feed = ProgressFeed(progress)
    (feed.readsSteps, feed.scans) = (arguments.has(.steps), arguments.has(.scan))
    feed.hold =
      try arguments.value(of: .hold, ValueText.name) ?? .never
    let options = try arguments.alertOptions(
      defaults: AlertOptions(settings: AlertSettings(mode: .window)))
    let dialog = arguments.job(
      progress, options: options, adding: { feed.stepMembers }, reply: feed.reply)
    let rendering = try Rendering(arguments)
    if let command {
      let work = ProgressCommand(command, feeding: feed)
      return try rendering?.draw(dialog) ?? .show(ProgressJob(showing: dialog, for: work))
    }
    let reader = feed.reader(of: STDIN_FILENO, as: .output, isCommand: false)
    guard let rendering else {
      let work = PipedWork(reader) { feed.end(status: nil) }
      // With --no-cancel, a reader stands by already.
      work.outlastsRefusal = progress.isCancellable
      return .show(ProgressJob(showing: dialog, for: work))
    }
    try reader.readBriefly()
    if reader.hasEnded { feed.settle(status: nil) }
    return try rendering.draw(dialog)
  }
}
