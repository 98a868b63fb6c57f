import XAlertKit
import XAlertSupport

extension Command {
  private static let sessionTitle: Option = Option(
    "title", "TEXT", help: "the window's title, in place of each alert's")
  private static let sessionMode: Option = Option(
    "mode", "window|overlay", help: "an ordinary window (the default), or dim the screen",
    choices: ["window", "overlay"])

  /// `names` are the programs that xalert stands in for.
  package static func session(names: [String]) -> Command {
    let look = Setting.dialogs.filter { $0.name != sessionMode.name } + [.fallback]
    return Command(
      "session", "[--] COMMAND...", summary: "run a script, and show all its alerts in one window",
      options: [sessionTitle, sessionMode],
      groups: [OptionGroup("Look and place", look.map(Option.init))]
    ) { (arguments) throws(AlertError) in
      guard !arguments.rawOperands.isEmpty else { throw .command(.noSessionCommand) }
      let modes: KeyValuePairs<String, AlertSettings.Mode> = [
        "window": .window, "overlay": .overlay,
      ]
      let mode = try arguments.value(of: sessionMode, ValueText.choice(among: modes))
      var settings = try arguments.alertOptions().settings
      settings.mode = mode ?? .window
      var environment = arguments.environment
      // The calls take the look as the user's own settings, from whatever folder they are in.
      for setting in look {
        guard let value = arguments.raw(Option(setting)) else { continue }
        let isFile = Option(setting).takesFile && !setting.choices.contains(value.text)
        environment.set(setting.variable, to: isFile ? Files.resolved(value) ?? value : value)
      }
      return .show(
        SessionJob(
          arguments.rawOperands, names: names, environment: environment,
          title: arguments[sessionTitle], settings: settings))
    }
  }
}
