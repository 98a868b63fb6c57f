import XAlertCommand
import XAlertKit
import XAlertSupport

/// The commands that talk to a running server.
extension Command {
  static let controls: [Command] = [
    pausing("pause", "Pause", summary: "hold back all notifications but the critical ones"),
    plain("resume", "Resume", summary: "show what was held back, and all from now on"),
    pausing("toggle", "Toggle", summary: "pause, or resume if paused"),
    close, action,
    plain("clear", "CloseAll", summary: "close every notification, showing or held back"),
    pop, status, history, center,
  ]

  private static let follows: Option = Option("follow", help: "print a line again at each change")
  private static let clears: Option = Option(
    "clear", help: "forget those that are closed, on disk too")
  private static let holdsAll: Option = Option("all", help: "hold back the critical ones too")

  private static let close: Command = Command(
    "close", "[ID]", summary: "close that notification, or the first on the screen"
  ) { (arguments) throws(AlertError) in
    let id = try id(arguments.operands.first)
    return .exit(try Client(for: "close").close(id))
  }

  private static let action: Command = Command(
    "action", "[ID] [ACTION]",
    summary:
      "invoke an action, by key or label; the default one of the first on the screen unless told"
  ) { (arguments) throws(AlertError) in
    var words = arguments.operands
    let hasID = words.count == 2 || words.first?.allSatisfy(\.isNumber) == true
    let id = try id(hasID ? words.removeFirst() : nil)
    return .exit(try Client(for: "action").invoke(words.first, of: id))
  }

  private static let pop: Command = Command(
    "pop", "[ID]", summary: "show that notification again, or the last that was closed"
  ) { (arguments) throws(AlertError) in
    let id = try id(arguments.operands.first)
    return .exit(try Client(for: "pop").pop(id))
  }

  private static let status: Command = Command(
    "status", summary: "print 'on' or 'paused', and how many notifications are open",
    options: [follows, Option("json", help: "print JSON, with more counts")]
  ) { (arguments) throws(AlertError) in
    let (client, isJSON) = (try Client(for: "status"), arguments.has(.json))
    guard arguments.has(follows) else {
      return .exit(client.call("GetCounts") { Exit(output: Status($0).line(asJSON: isJSON)) })
    }
    // A session starts its bar and its server at the same moment.
    client.bus.waitForServer(toRun: true, patience: .seconds(5))
    let program = Program(name: Daemon.name)
    var last: String?
    @MainActor func print(_ status: Status) {
      let line = status.line(asJSON: isJSON)
      // A reader that has gone wants no more.
      if line != last, !Output.standard.write(line) { program.end(Exit()) }
      last = line
    }
    client.follow(onEnd: { program.end($0) }, onChange: print)
    guard let reply = client.reply(to: "GetCounts") else { return .exit(client.unanswered) }
    if last == nil { print(Status(reply)) }
    MainLoop.run()
  }

  private static let history: Command = Command(
    "history", summary: "list the last \(History.limit) notifications, newest first",
    options: [Option("json", help: "print them as a JSON array"), clears]
  ) { (arguments) throws(AlertError) in
    let client = try Client(for: "history")
    if arguments.has(clears) { return .exit(client.clearHistory()) }
    return .exit(
      client.call("GetHistory") { reply in
        arguments.has(.json)
          ? Exit(bytes: Client.historyBytes(in: reply) + "\n".utf8)
          : Exit(output: Client.records(in: reply).map(\.line).joined())
      })
  }

  private static let center: Command = Command(
    "center", summary: "search the history, and choose the actions of open notifications",
    options: Setting.dialogs.map(Option.init)
  ) { (arguments) throws(AlertError) in
    let options = try arguments.alertOptions(defaults: AlertOptions(id: "notifyd-center"))
    let client = try Client(for: "center")
    guard let reply = client.reply(to: "GetHistory") else { return .exit(client.unanswered) }
    return .show(client.center(of: Client.records(in: reply), options: options))
  }

  private static func plain(_ name: String, _ method: String, summary: String) -> Command {
    Command(name, summary: summary) { (_) throws(AlertError) in
      .exit(try Client(for: name).call(method))
    }
  }

  private static func pausing(_ name: String, _ method: String, summary: String) -> Command {
    Command(name, summary: summary, options: [holdsAll]) { (arguments) throws(AlertError) in
      .exit(try Client(for: name).call(method, [.bool(arguments.has(holdsAll))]))
    }
  }

  private static func id(_ word: String?) throws(AlertError) -> UInt32? {
    guard let word else { return nil }
    guard let id = UInt32(word.asTyped), id > 0 else {
      throw .invalid(DaemonError.notID(word).description)
    }
    return id
  }
}
