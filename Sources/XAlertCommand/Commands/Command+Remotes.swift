import XAlertCairo
import XAlertHarness
import XAlertKit
import XAlertSharing
import XAlertSupport
import XAlertWindowing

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
  private static let until: Option = Option(
    "until", "CONTROL=VALUE", help: "wait for a control or a step to have this value")
  private static let saying: Option = Option("text", "TEXT", help: "wait for the panel to say this")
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
    "wait", summary: "wait until an alert is ready", options: [gone, until, saying],
    pictured: .afterwards,
    check: { (arguments) throws(AlertError) in _ = try expectations(arguments) },
    act: { (driver, _, arguments) throws(AlertError) in
      if arguments.has(gone) { return try driver.waitUntilGone() }
      return try driver.sight(showing: expectations(arguments)) != nil
    })

  static let press: Command = driving(
    "press", "LABEL", summary: "press a button, or tick a checkbox"
  ) { (driver, _, arguments) throws(AlertError) in
    try driver.perform(.press(label: arguments.rawOperands[0].scriptName)) != nil
  }

  static let fill: Command = driving(
    "fill", "TEXT", summary: "fill in a field", options: [field], pictured: .afterKeys
  ) { (driver, _, arguments) throws(AlertError) in
    let text = arguments.rawOperands[0]
    return try driver.perform(
      .fill(field: arguments.raw(field)?.scriptName, text: text.text, markBytes: text.markBytes))
      != nil
  }

  static let pick: Command = driving(
    "pick", "ITEM...", summary: "select items in a list or a dropdown", options: [field],
    pictured: .afterwards
  ) { (driver, _, arguments) throws(AlertError) in
    let items = arguments.rawOperands.map(\.scriptName)
    return try driver.perform(.pick(field: arguments.raw(field)?.scriptName, items: items)) != nil
  }

  static let openQuiet: Command = driving(
    "open", summary: "open a quiet alert that waits as a card", pictured: .afterwards
  ) { (driver, _, _) throws(AlertError) in try driver.open() }

  static let dismiss: Command = driving(
    "dismiss", summary: "withdraw an alert", options: [everyAlert], pictured: .atOnce
  ) { (driver, _, arguments) throws(AlertError) in
    guard arguments.has(everyAlert) else { return try driver.dismiss() }
    guard !arguments.has(id) else { throw .command(.both(id.flag, everyAlert.flag)) }
    return try driver.dismissAll()
  }

  static let screenshot: Command = driving(
    "screenshot", "FILE.png", summary: "save the screen once an alert is ready",
    options: [panel], pictured: .afterwards
  ) { (driver, display, arguments) throws(AlertError) in
    let bitmap = try display.shot(with: driver, panelOnly: arguments.has(panel))?.bitmap
    try bitmap?.writePNG(to: arguments.rawOperands[0])
    return bitmap != nil
  }

  /// `check` runs before there is a display. `act` returns whether it finished in time.
  static func driving(
    _ name: String, _ operands: String = "", summary: String, options: [Option] = [],
    pictured: ReportedStep.Moment = .beforehand,
    check: @escaping @Sendable (Arguments) throws(AlertError) -> Void = { _ in },
    act:
      @escaping @MainActor @Sendable (AlertDriver, RemoteDesktop, Arguments) throws(AlertError) ->
      Bool
  ) -> Command {
    Command(name, operands, summary: summary, options: options + drivingOptions) {
      (arguments) throws(AlertError) in
      try check(arguments)
      return try drive(name, arguments, pictured: pictured) {
        (driver, display, _) throws(AlertError) in
        try act(driver, display, arguments) ? Exit() : nil
      }
    }
  }

  static let drivingOptions: [Option] = [id, timeout, .displaySystem, .user]

  /// Connects, and makes `act` a step of any report. It gives `nil` if time ran out.
  @MainActor
  static func drive(
    _ name: String, _ arguments: Arguments, pictured: ReportedStep.Moment,
    act: (AlertDriver, RemoteDesktop, ReportedStep?) throws(AlertError) -> Exit?
  ) throws(AlertError) -> Action {
    let (driver, display) = try connect(arguments)
    let step = ReportedStep(name, arguments, pictured: pictured, by: driver, on: display)
    let exit: Exit
    do {
      exit =
        try act(driver, display, step)
        ?? Exit(.command(.waitedInVain(obstacle: driver.obstacle))).failing(with: Exit.timedOut)
    } catch {
      step?.end(with: Exit(error))
      throw error
    }
    step?.end(with: exit)
    return .exit(exit)
  }

  private static func expectations(_ arguments: Arguments) throws(AlertError) -> [Expectation] {
    if arguments.has(gone), let other = [until, saying].first(where: arguments.has) {
      throw .command(.both(gone.flag, other.flag))
    }
    let pairs = arguments.values(until.name)
    if let odd = pairs.first(where: { !$0.mentions("=") }) { throw .command(.notAPair(until, odd)) }
    return pairs.map(Expectation.pair) + arguments.values(saying.name).map(Expectation.text)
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
