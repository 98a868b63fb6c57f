import XAlertSupport

extension AlertSettings {
  /// The settings that the user's `XALERT_*` variables give, over those of the config file.
  /// - Throws: The first mistake in either.
  package static func forUser(_ environment: Environment) throws(AlertError) -> AlertSettings {
    let user = UserSettings(environment)
    if let mistake = user.mistakes.first { throw mistake }
    for warning in user.warnings { Output.warn(warning) }
    return user.settings
  }

  /// A mistake in the user's settings must not cost a program its alerts, so it is only a warning.
  package static func forUserOrDefault() -> AlertSettings {
    let user = UserSettings(.current)
    for problem in user.mistakes + user.warnings { Output.warn(problem) }
    return user.settings
  }
}
