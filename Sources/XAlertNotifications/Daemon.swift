import Glibc
import XAlertBus
import XAlertCommand
import XAlertKit
import XAlertSupport

/// The program `xalert-notifyd`: the server, and the commands that talk to a running one.
package enum Daemon {
  package static let name: String = "xalert-notifyd"
  package static let statuses: Parser.Statuses = [
    ("0", "done, or ended by SIGTERM, SIGHUP, the bus or the display"),
    (
      "1",
      "another server has the name, none is running, there is no such notification, or the history is still on disk"
    ),
    ("64", "bad usage, or a mistake in the config file"),
    ("69", "no display or no session bus"),
  ]

  package static let commands: [Command] = [serve] + Command.controls + [.check]

  @MainActor
  package static func main() -> Never {
    Program(name: name).run { () throws(AlertError) in
      var words = Array(SystemText.arguments.dropFirst())
      let known = commands.map(\.name) + ["help", "-h", Option.help.flag]
      if words.first?.text.hasPrefix("-") != false,
        !words.map(\.text).contains(where: known.contains)
      {
        words.insert(SystemText(serve.name), at: 0)
      }
      let parser = Parser(commands: commands, program: name, statuses: statuses)
      return try parser.plan(words, environment: .current)
    }
  }

  static let busName: String = NotificationService.standard.name

  private static let serve: Command = Command(
    "serve", summary: "show the session's notifications; this is the default",
    options: ([Setting.toastTimeout, .idleAfter] + Setting.server + Setting.toastLook).map(
      Option.init)
  ) { (arguments) throws(AlertError) in
    .exit(try run(with: arguments))
  }

  /// Returns only if the name cannot be had.
  @MainActor
  private static func run(with arguments: Arguments) throws(AlertError) -> Exit {
    let settings = try arguments.alertOptions().settings
    let (program, bus) = (Program(name: name), try BusConnection())
    // `pkill dunst` returns before dunst has let go of the name.
    bus.waitForServer(toRun: false, patience: .seconds(1))
    if let owner = bus.owner(of: busName) { return DaemonError.nameRefused(owner: owner).exit }
    // The name comes last: a server that has it can draw, and draws the first toast at once.
    let screen = try ProgramDisplay(settings: settings)
    try screen.display.prepare(Toast.textStyles, settings: settings)
    // Its toasts would go to the notification server, and so to itself.
    if screen.display.relaysToasts { return DaemonError.noPlaceForToasts.exit }
    screen.presenter.appearance?.follow()
    let service = NotificationService(on: bus, presenter: screen.presenter, arguments: arguments)
    let toasts = ToastService(for: service.server, environment: arguments.environment)
    func close(then end: @escaping @MainActor () -> Void) {
      toasts.end()
      service.server.end()
      bus.flush()
      screen.close(then: end)
    }
    try Signals.onEnding { number in
      // These two are how a session ends its services.
      close { number == SIGTERM || number == SIGHUP ? _exit(0) : Signals.die(of: number) }
    }
    try Signals.on(SIGUSR1) { _ in service.server.pauseLevel = Server.fullPause }
    try Signals.on(SIGUSR2) { _ in service.server.pauseLevel = 0 }
    screen.display.onLoss = { _ in close { program.end(DaemonError.displayGone.exit) } }
    bus.onLoss = { close { program.end(DaemonError.busGone.exit) } }
    service.server.followSettings()
    guard bus.claim(busName) else {
      return DaemonError.nameRefused(owner: bus.owner(of: busName)).exit
    }
    MainLoop.run()
  }
}
