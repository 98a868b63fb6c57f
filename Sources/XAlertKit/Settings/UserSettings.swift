import AlertSupport
import Glibc

/// What the config files and the user's variables say, and what is wrong with them.
package struct UserSettings {
  /// Every setting that could be read.
  package private(set) var settings: AlertSettings = AlertSettings()
  package private(set) var mistakes: [AlertError] = []
  /// These are no mistakes, since one config file may serve several releases.
  package private(set) var unknownKeys: [AlertError] = []
  /// Nor are the config files that we may not read, which the XDG rules say to pass over.
  package private(set) var closedFiles: [AlertError] = []

  package init(_ environment: Environment) {
    for folder in environment.configFolders.reversed() {
      let path = folder + "/xalert/config.json"
      if Files.exists(path) { readConfig(path, environment: environment) }
    }
    for setting in Setting.all {
      guard let text = environment[setting.variable] else { continue }
      do {
        try apply(text, to: setting, named: setting.variable)
      } catch {
        mistakes.append(error)
      }
    }
  }

  private mutating func readConfig(_ path: String, environment: Environment) {
    func located(_ error: AlertError) -> AlertError {
      .invalid("\(Files.name(of: path)): \(error)")
    }
    guard access(path.systemString, R_OK) == 0 else {
      return closedFiles.append(Files.unreadable(path))
    }
    let config: JSONObject
    do {
      config = try JSON.read(path) { (json) throws(AlertError) in
        try JSONObject(json, keys: Setting.all.map(\.name))
      }
    } catch {
      return mistakes.append(error)
    }
    unknownKeys += config.strangers.map(located)
    for setting in Setting.all {
      do {
        guard let text = try setting.text(in: config, of: path, environment: environment) else {
          continue
        }
        try apply(text, to: setting, named: config.name(of: setting.name))
      } catch {
        mistakes.append(located(error))
      }
    }
  }

  private mutating func apply(_ text: String, to setting: Setting, named name: String)
    throws(AlertError)
  {
    try ValueText.naming(name) { () throws(AlertError) in try setting.apply(&settings, text) }
  }
}
