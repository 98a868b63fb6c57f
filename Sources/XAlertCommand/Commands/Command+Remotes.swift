import XAlertCairo
import XAlertKit
import XAlertSharing
import XAlertSupport

// The commands that watch and drive the alerts of other processes.
extension Command {
  private static let id: Option = Option(
    "id", "ID", help: "the alert with this id, not the top one")
  private static let timeout: Option = Option(
    "timeout", "DURATION",
    help: "give up after this long, with status 5 (\(Int(AlertDriver.defaultTimeout.inSeconds)))")
  private static let field: Option = Option(
    "field", "ID", help: "the field with this id or label, not the first")
  private static let gone: Option = Option(
    "gone", help: "wait until the alert, or every alert, has gone")
  private static let everyAlert: Option = Option(
    "all", help: "withdraw every alert, showing or waiting")
  private static let panel: Option = Option("panel", help: "save the panel alone")

  static let list: Command = Command(
    "list", summary: "list this display's alerts, the top one first",
    options: [Option("json", help: "print them as a JSON array"), .displaySystem, .user]
  ) { (arguments) throws(AlertError) in
    let (_, display) = try connect(arguments)
    let entries = try withExtendedLifetime(display) { () throws(AlertError) in
      try display.alerts.list()
    }
    if arguments.has(.json) {
      return .exit(Exit(json: .array(entries.map(\.json))))
    }
    let rows = entries.map { entry in
      let notice = entry.record.notice
      let cells = [
        notice.state.rawValue, String(notice.ticket.level.rawValue), String(entry.record.pid),
        notice.name ?? "-", notice.title,
      ]
      return cells.map(Output.oneLine).joined(separator: "\t") + "\n"
    }
    return .exit(Exit(output: rows.joined()))
  }

  static let wait: Command = driving(
    "wait", summary: "wait until an alert is ready", options: [gone]
  ) { (driver, _, arguments) throws(AlertError) in
    arguments.has(gone) ? try driver.waitUntilGone() : try driver.waitUntilReady() != nil
  }

  static let press: Command = driving(
    "press", "LABEL", summary: "press a button, or tick a checkbox"
  ) { (driver, _, arguments) throws(AlertError) in
    try driver.perform(.press(label: arguments.rawOperands[0].scriptName)) != nil
  }

  static let fill: Command = driving(
    "fill", "TEXT", summary: "fill in a field", options: [field]
  ) { (driver, _, arguments) throws(AlertError) in
    let text = arguments.rawOperands[0]
    return try driver.perform(
      .fill(field: arguments.raw(field)?.scriptName, text: text.text, markBytes: text.markBytes))
      != nil
  }

  static let pick: Command = driving(
    "pick", "ITEM...", summary: "select items in a list or a dropdown", options: [field]
  ) { (driver, _, arguments) throws(AlertError) in
    let items = arguments.rawOperands.map(\.scriptName)
    return try driver.perform(.pick(field: arguments.raw(field)?.scriptName, items: items)) != nil
  }

  static let openQuiet: Command = driving(
    "open", summary: "open a quiet alert that waits as a card"
  ) { (driver, _, _) throws(AlertError) in try driver.open() }

  static let dismiss: Command = driving(
    "dismiss", summary: "withdraw an alert", options: [everyAlert]
  ) { (driver, _, arguments) throws(AlertError) in
    guard arguments.has(everyAlert) else { return try driver.dismiss() }
    guard !arguments.has(id) else { throw .command(.both(id.flag, everyAlert.flag)) }
    return try driver.dismissAll()
  }

  static let screenshot: Command = driving(
    "screenshot", "FILE.png", summary: "save the screen once an alert is ready",
    options: [panel]
  ) { (driver, display, arguments) throws(AlertError) in
    let bitmap = try display.screenshot(with: driver, panelOnly: arguments.has(panel))
    try bitmap?.writePNG(to: arguments.rawOperands[0])
    return bitmap != nil
  }

  /// `check` runs before there is a display. `act` returns whether it finished in time.
  static func driving(
    _ name: String, _ operands: String = "", summary: String, options: [Option] = [],
    check: @escaping @Sendable (Arguments) throws(AlertError) -> Void = { _ in },
    act:
      @escaping @MainActor @Sendable (AlertDriver, RemoteDesktop, Arguments) throws(AlertError) ->
      Bool
  ) -> Command {
    Command(
      name, operands, summary: summary, options: options + [id, timeout, .displaySystem, .user]
    ) {
      (arguments) throws(AlertError) in
      try check(arguments)
      let (driver, display) = try connect(arguments)
      if try act(driver, display, arguments) { return .exit(Exit()) }
      let late = Exit(.command(.waitedInVain(obstacle: driver.obstacle)))
      return .exit(late.failing(with: Exit.timedOut))
    }
  }

  @MainActor
  private static func connect(_ arguments: Arguments) throws(AlertError) -> (
    driver: AlertDriver, display: RemoteDesktop
  ) {
    let patience = try arguments.value(of: timeout, ValueText.seconds)
    let display = try RemoteDesktop(arguments.displaySystem(), environment: arguments.environment)
    let limit = patience ?? AlertDriver.defaultTimeout
    return (
      AlertDriver(on: display.alerts, id: arguments.raw(id)?.spelledOut, timeout: limit), display
    )
  }
}
