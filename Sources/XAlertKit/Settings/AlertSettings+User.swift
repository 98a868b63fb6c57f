import AlertSupport

extension AlertSettings {
  /// The settings that the user's `XALERT_*` variables give.
  package static func forUser(_ environment: Environment) throws(AlertError) -> AlertSettings {
    var settings = AlertSettings()
    for setting in Setting.all {
      let variable = "XALERT_" + String(setting.name.uppercased().map { $0 == "-" ? "_" : $0 })
      guard let text = environment[variable] else { continue }
      try ValueText.naming(variable) { () throws(AlertError) in try setting.apply(&settings, text) }
    }
    return settings
  }

  /// A mistake in the user's settings must not cost a program its alerts, so it is only a warning.
  package static func forUserOrDefault() -> AlertSettings {
    do {
      return try forUser(.current)
    } catch {
      Output.complain("warning: \(error)")
      return AlertSettings()
    }
  }
}
