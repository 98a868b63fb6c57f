import AlertSupport
import XAlertKit

extension Option {
  package static let level: Option = Option(
    "level", "NAME|N", help: "normal, status, alert (the default), critical, or an integer",
    choices: ValueText.levels.map(\.key))
  package static let now: Option = Option("now", help: "open without waiting for the queue")
  package static let id: Option = Option("id", "ID", help: "a name for wait, press and dismiss")
  package static let timeout: Option = Option(
    "timeout", "SECONDS", help: "close after this long in view")
  package static let maxWait: Option = Option(
    "max-wait", "SECONDS", help: "give up after this long unseen")
}

extension OptionGroup {
  package static let queue: OptionGroup = OptionGroup(
    "Queue and result", [.level, .now, .id, .timeout, .maxWait, .json])
  package static let look: OptionGroup = OptionGroup(
    "Look and place", Setting.dialogs.map(Option.init) + [Rendering.file, Rendering.moment])
}

extension Arguments {
  /// The options that the flags ask for, over the user's settings, over the command's `defaults`.
  package func alertOptions(defaults: AlertOptions = AlertOptions()) throws(AlertError)
    -> AlertOptions
  {
    var options = defaults
    options.settings = try AlertSettings.forUser(environment).over(defaults.settings)
    for setting in Setting.all {
      guard let text = self[setting.name] else { continue }
      do { try setting.apply(&options.settings, text) } catch {
        throw error.about(Option(setting).flag)
      }
    }
    options.level = try value(of: .level, ValueText.level) ?? options.level
    options.id = self[.id] ?? options.id
    try Alert.checkName(options.id ?? "", is: Option.id.flag)
    options.timeout = try value(of: .timeout, ValueText.timeout) ?? options.timeout
    options.maxWait = try value(of: .maxWait, ValueText.seconds) ?? options.maxWait
    return options
  }

  /// The job that shows `content`, and prints what `reply` makes of its answer, as the flags ask.
  @MainActor
  func job<Content>(
    _ content: Content, options: AlertOptions,
    reply: @escaping @MainActor (Content.Response) -> Reply
  ) -> AlertJob<Content> {
    var job = AlertJob(content, options: options) { outcome, wasShown in
      switch outcome {
      case .failed(let error): Exit(error)
      case .dismissed(let reason): Reply(reason).exit(asJSON: has(.json), wasShown: wasShown)
      case .answered(let answer): reply(answer).exit(asJSON: has(.json), wasShown: wasShown)
      }
    }
    job.skipsWait = has(.now)
    return job
  }

  /// Shows `alert`, or draws it to a file, as the flags ask.
  @MainActor
  func show(
    _ alert: Alert, options: AlertOptions? = nil,
    reply: @escaping @MainActor (AlertAnswer) -> Reply = { Reply($0) }
  ) throws(AlertError) -> Action {
    let options = if let options { options } else { try alertOptions() }
    let job = job(alert, options: options, reply: reply)
    return try Rendering(self)?.draw(job) ?? .show(job)
  }
}
