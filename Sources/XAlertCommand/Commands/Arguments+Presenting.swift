import XAlertKit
import XAlertSupport

extension Option {
  package static let level: Option = Option(
    "level", "NAME|N", help: "normal, status, alert (the default), critical, or an integer",
    choices: ValueText.levels.map(\.key))
  package static let now: Option = Option("now", help: "open without waiting for the queue")
  package static let id: Option = Option("id", "ID", help: "a name for wait, press and dismiss")
  package static let toggle: Option = Option(
    "toggle", help: "if the alert with this --id is up, withdraw it and exit 1")
  package static let timeout: Option = Option(
    "timeout", "DURATION", help: "close after this long in view, such as 30, 5m or 1h30m")
  package static let maxWait: Option = Option(
    "max-wait", "DURATION", help: "give up after this long unseen")
  package static let deadline: Option = Option(
    "deadline", "TIME",
    help: "give up then, in view or not: a duration, 17:30, or an ISO date and time")
  package static let noEscape: Option = Option(
    "no-escape", help: "Escape and the close button do nothing")
  package static let fallback: Option = Option(Setting.fallback)
  package static let attach: Option = Option(
    "attach", "WINDOW", help: "open as a dialog of this X window, centred on it")
  package static let displaySystem: Option = Option(Setting.displaySystem)
}

extension OptionGroup {
  package static let queue: OptionGroup = OptionGroup(
    "Queue and result",
    [.level, .now, .id, .toggle, .timeout, .maxWait, .deadline, .noEscape, .fallback, .user, .json])
  package static let look: OptionGroup = OptionGroup(
    "Look and place",
    Setting.dialogs.map(Option.init) + [Option(Setting.corner), .attach] + Rendering.options)
}

extension OptionSource {
  /// The options that the flags ask for, over the user's settings, over the command's `defaults`.
  package func alertOptions(defaults: AlertOptions = AlertOptions()) throws(AlertError)
    -> AlertOptions
  {
    var options = defaults
    options.settings = try AlertSettings.forUser(environment).over(defaults.settings)
    if let text = self[.attach] {
      options.parentWindow = ValueText.window(text, givenTo: name(of: .attach))
      options.settings.mode = .window
    }
    options.openedMode = options.settings.mode
    for setting in Setting.all {
      try value(of: Option(setting)) { (text) throws(AlertError) in
        try setting.apply(&options.settings, text)
      }
    }
    options.level = try value(of: .level, ValueText.level) ?? options.level
    options.id = raw(.id)?.spelledOut ?? options.id
    try Alert.checkName(options.id ?? "", is: name(of: .id))
    options.timeout = try value(of: .timeout, ValueText.timeout) ?? options.timeout
    options.maxWait = try value(of: .maxWait, ValueText.seconds) ?? options.maxWait
    options.deadline = try deadline().map { .at(unixTime: $0.inSeconds) }
    options.allowsEscape = !has(.noEscape)
    options.allowsHotkeys = has(.toggle)
    return options
  }

  /// As a time since 1970.
  func deadline() throws(AlertError) -> Duration? {
    try value(of: .deadline, ValueText.moment(after: startTime))
  }

  /// For a command that shows nothing, and which a mistake in another setting must not stop.
  func displaySystem() throws(AlertError) -> AlertSettings.DisplaySystem? {
    var settings = UserSettings(environment).settings
    try value(of: .displaySystem) { (text) throws(AlertError) in
      try Setting.displaySystem.apply(&settings, text)
    }
    return settings.displaySystem
  }

  /// The job that shows `content`, and prints what `reply` makes of its answer, as the flags ask.
  /// Any JSON result also has `members`.
  @MainActor
  func job<Content>(
    _ content: Content, options: AlertOptions,
    adding members: @escaping @MainActor () -> [JSON.Member] = { [] },
    reply: @escaping @MainActor (Content.Response) -> Reply
  ) -> AlertJob<Content> {
    var job = AlertJob(content, options: options) { outcome, wasShown in
      var result: Reply
      switch outcome {
      case .failed(let error): return Exit(error)
      case .answered(let answer): result = reply(answer)
      case .dismissed(.cancelled), .dismissed(.backdropClick): result = Reply(verdict: .cancelled)
      case .dismissed(.withdrawn): result = Reply(verdict: .dismissed)
      case .dismissed(.timeout), .dismissed(.waitedTooLong): result = Reply(verdict: .timeout)
      }
      result.members += members()
      return result.exit(asJSON: printsJSON, wasShown: wasShown)
    }
    job.skipsWait = has(.now)
    return job
  }

  /// Shows `alert`, or draws it to a file, as the flags ask.
  @MainActor
  func show(
    _ alert: Alert, reply: @escaping @MainActor (AlertAnswer) -> Reply = { Reply($0) }
  ) throws(AlertError) -> Action {
    let job = job(alert, options: try alertOptions(), reply: reply)
    return try Rendering(self)?.draw(job) ?? .show(job)
  }
}
