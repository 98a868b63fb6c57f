import AlertBus
import AlertCommand
import AlertSupport
import AlertX11
import Dispatch
import Glibc
import XAlertKit

/// The program `xalert-notifyd`: the server, and the commands that talk to a running one.
package enum Daemon {
  package static let name: String = "xalert-notifyd"
  package static let statuses: Parser.Statuses = [
    ("0", "done, or ended by SIGTERM, SIGHUP, the bus or the display"),
    ("1", "another server has the name, or no xalert-notifyd is running"),
    ("64", "bad usage"),
    ("69", "no display or no session bus"),
  ]

  package static let commands: [Command] = [
    serve,
    control("pause", "Pause", summary: "hold back all notifications but the critical ones"),
    control("resume", "Resume", summary: "show what was held back, and all from now on"),
    control("clear", "CloseAll", summary: "close every notification, showing or held back"),
    control(
      "status", "GetStatus", summary: "print 'on' or 'paused', and how many notifications are open"
    ) { (reply, _) in
      Exit(output: "\(reply.first?.text ?? "")\t\(reply.last?.integer ?? 0)\n")
    },
    control(
      "history", "GetHistory",
      summary: "list the last \(History.limit) notifications, newest first",
      options: [Option("json", help: "print them as a JSON array")]
    ) { (reply, arguments) in
      guard case .bytes(let bytes) = reply.first else { return Exit() }
      let history = (try? JSONParser.parse(String(decoding: bytes, as: UTF8.self))) ?? .null
      return arguments.has(.json)
        ? Exit(bytes: bytes + "\n".utf8) : Exit(output: History.table(of: history))
    },
  ]

  @MainActor
  package static func main() -> Never {
    Program(name: name).run { () throws(AlertError) in
      var words = Array(Charset.arguments.dropFirst())
      let known = commands.map(\.name) + ["help", "-h", Option.help.flag]
      if words.first?.hasPrefix("-") != false, !words.contains(where: known.contains) {
        words.insert(serve.name, at: 0)
      }
      let parser = Parser(commands: commands, program: name, statuses: statuses)
      return try parser.plan(words, environment: .current)
    }
  }

  static let busName: String = NotificationService.standard.name

  private static let serve: Command = Command(
    "serve", summary: "show the session's notifications; this is the default",
    options: ([Setting.toastTimeout] + Setting.toastLook).map(Option.init)
  ) { (arguments) throws(AlertError) in
    .exit(try run(with: arguments.alertOptions().settings))
  }

  /// Returns only if the name cannot be had.
  @MainActor
  private static func run(with settings: AlertSettings) throws(AlertError) -> Exit {
    let (program, bus) = (Program(name: name), try BusConnection())
    if let owner = bus.owner(of: busName) { return DaemonError.nameRefused(owner: owner).exit }
    // The name comes last: a server that has it can draw, and draws the first toast at once.
    let screen = try ProgramDisplay(settings: settings)
    try screen.display.prepare(Toast.textStyles, settings: settings)
    let service = NotificationService(on: bus, presenter: screen.presenter)
    func close(then end: @escaping @MainActor () -> Void) {
      service.dispatcher.closeAll(reason: .other)
      bus.flush()
      screen.close(then: end)
    }
    try Signals.onEnding { number in
      // These two are how a session ends its services.
      close { number == SIGTERM || number == SIGHUP ? _exit(0) : Signals.die(of: number) }
    }
    screen.display.onLoss = { _ in close { program.end(DaemonError.displayGone.exit) } }
    bus.onLoss = { close { program.end(DaemonError.busGone.exit) } }
    guard bus.claim(busName) else {
      return DaemonError.nameRefused(owner: bus.owner(of: busName)).exit
    }
    dispatchMain()
  }

  /// A command that calls `method` of the running server, and ends as `ending` says.
  private static func control(
    _ command: String, _ method: String, summary: String, options: [Option] = [],
    ending: @escaping @Sendable ([BusValue], Arguments) -> Exit = { _, _ in Exit() }
  ) -> Command {
    Command(command, summary: summary, options: options) { (arguments) throws(AlertError) in
      let bus = try BusConnection()
      let reply = bus.callAndWait(method, at: NotificationService.control)
      return .exit(
        reply.map { ending($0, arguments) }
          ?? DaemonError.unanswered(command: command, owner: bus.owner(of: busName)).exit)
    }
  }
}
