import XAlertKit
import XAlertSharing
import XAlertSupport

/// Runs a command, and lends one window to the alerts of all its processes.
@MainActor
final class SessionJob: Job, KeyFilter {
  private let words: [SystemText]
  private let names: [String]
  private let environment: Environment
  private let title: String?
  private let settings: AlertSettings
  private var calls: [Int: SessionCall] = [:]
  private var lastCall: Int = 0
  /// This process's screen reader, which gets the keys while no call has its panel on show.
  private var reader: (any KeyFilter)?

  /// `names` go on the command's `PATH`.
  init(
    _ words: [SystemText], names: [String], environment: Environment, title: String?,
    settings: AlertSettings
  ) {
    (self.words, self.names, self.environment) = (words, names, environment)
    (self.title, self.settings) = (title, settings)
  }

  func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    var hosted: HostedCommand?
    let end: Finish = {
      hosted?.removeFolder()
      finish($0)
    }
    do throws(AlertError) {
      let command = try HostedCommand(names: names, environment: environment)
      hosted = command
      // Within another session, the command's alerts go to that one's window.
      guard presenter.lender?.terms == nil else {
        return try command.run(words) { end(Exit(status: $0)) }
      }
      try serve(command, on: presenter, end: end)
    } catch {
      end(Exit(error))
    }
  }

  private func serve(_ command: HostedCommand, on presenter: AlertPresenter, end: @escaping Finish)
    throws(AlertError)
  {
    (presenter.lender, presenter.settings) = (nil, settings)
    let terms = SessionTerms(mode: settings.mode ?? .window, asker: program)
    let stage = Stage(on: presenter, terms: terms, title: title)
    let name = SessionName.make()
    let displays = SessionMessage.displays(in: environment)
    let listener = UnixSocket.listen(named: SessionMessage.socketName(for: name)) { [self] in
      lastCall += 1
      let number = lastCall
      calls[number] = SessionCall(
        on: PacketChannel($0), number: number, stage: stage, sync: { presenter.display.sync() },
        onEnd: { [self] in calls[number] = nil })
      let isOverlay = terms.mode == .overlay && presenter.display.allowsOverlays
      let keyFile = presenter.display.server.map { _ in environment["XAUTHORITY"] ?? "" }
      calls[number]?.send(
        SessionMessage.greeting.wire(
          SessionMessage.edition, displays, isOverlay, terms.asker, keyFile))
    }
    guard let listener else { throw .command(.noSessionSocket(cause: systemError)) }
    if let hooks = (presenter.display as? DesktopDisplay)?.hooks {
      (reader, hooks.keyFilters) = (hooks.keyFilters.first, [self])
    }
    command.environment.variables[SessionName.variable] = name
    try command.run(words) { [self] status in
      listener.cancel()
      for call in exchange(&calls, with: [:]).values { call.close() }
      stage.end { end(Exit(status: status)) }
    }
    // With no display the command still runs, and each of its calls does what it would alone.
    try? presenter.display.prepare([], settings: settings)
  }

  /// The command's name, or that of the script which an interpreter is given.
  private var program: String {
    let script = words.dropFirst().first { !$0.text.hasPrefix("-") }
    let name = words[0].headAndLeaf.leaf.text
    let isInterpreter = name.hasSuffix("sh") && !name.contains(".") || name.hasPrefix("python")
    return script.flatMap {
      isInterpreter && Files.isRegularFile($0) ? $0.headAndLeaf.leaf.text : nil
    }
      ?? name
  }

  // MARK: Keys

  /// A call's screen reader and input method are in its own process, beside its content.
  private var performer: SessionCall? { calls.values.first(where: \.isOnShow) }

  var wantsKeys: Bool { performer != nil || reader?.wantsKeys == true }

  func offer(_ key: RawKey, reply: @escaping @MainActor (Bool) -> Void) {
    performer?.offer(key, reply: reply) ?? reader?.offer(key, reply: reply) ?? reply(false)
  }
}
