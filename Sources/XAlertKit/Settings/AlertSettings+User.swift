import XAlertSupport

extension AlertSettings {
  /// The settings that the user's `XALERT_*` variables give, over those of the config file.
  /// - Throws: The first mistake in either.
  package static func forUser(_ environment: Environment) throws(AlertError) -> AlertSettings {
    let user = UserSettings(environment)
    if let mistake = user.mistakes.first { throw mistake }
    warn(of: user.warnings)
    return user.settings
  }

  /// A mistake in the user's settings must not cost a program its alerts, so it is only a warning.
  package static func forUserOrDefault() -> AlertSettings {
    let user = UserSettings(.current)
    warn(of: user.mistakes + user.warnings)
    return user.settings
  }

  private static func warn(of problems: [AlertError]) {
    for problem in problems { Output.warn(problem) }
  }
}
