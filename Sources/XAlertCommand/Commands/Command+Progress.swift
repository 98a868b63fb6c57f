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
    choices: ProgressFeed.Hold.names.map(\.key))
}

extension ProgressFeed.Hold {
  fileprivate static let names: KeyValuePairs<String, Self> = [
    "never": .never, "failure": .failure, "always": .always,
  ]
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
    progress.alert = try arguments.alert(buttons: [.cancel(arguments[.cancel])])
    progress.showsLog = arguments.has(.log)
    let feed = ProgressFeed(progress)
    (feed.readsSteps, feed.scans) = (arguments.has(.steps), arguments.has(.scan))
    feed.hold =
      try arguments.value(of: .hold, ValueText.choice(among: ProgressFeed.Hold.names)) ?? .never
    let child = command.map { ProgressCommand($0, feeding: feed) }
    let dialog = try arguments.job(progress, status: { child?.status })
    guard let rendering = try Rendering(arguments) else {
      return .show(ProgressJob(dialog, feed: feed, command: child))
    }
    if child == nil {
      let reader = feed.reader(of: STDIN_FILENO, as: .output, isCommand: false)
      try reader.readBriefly()
      if reader.hasEnded { feed.holdIfAsked(status: nil) }
    }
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
    let usual = job(progress, options: options) { ending in
      var reply = Reply()
      if case .pressed(let press) = ending { reply = Reply(press) }
      guard ending == .finished || progress.isHeld, let status = status() else { return reply }
      reply.members.append(JSON.Member("status", .integer(Int(status))))
      reply.status = status
      return reply
    }
    var dialog = AlertJob(progress, options: options) { outcome, wasShown in
      let isClosed = progress.isHeld && outcome.response == nil
      return usual.report(isClosed ? .answered(.finished) : outcome, wasShown)
    }
    dialog.skipsWait = usual.skipsWait
    return dialog
  }
}
