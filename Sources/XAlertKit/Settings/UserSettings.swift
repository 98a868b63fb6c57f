import AlertSupport
import Glibc

/// What the config files and the user's variables say, and what is wrong with them.
package struct UserSettings {
  /// Every setting that could be read.
  package private(set) var settings: AlertSettings = AlertSettings()
  package private(set) var mistakes: [AlertError] = []
  /// Unknown keys, since one config file may serve several releases, and config files that we may
  /// not read, which the XDG rules say to pass over.
  package private(set) var warnings: [AlertError] = []
  /// The notification rules of the first file that has any. Only the server looks into them.
  package private(set) var rules: (json: JSON, file: String)?

  /// The config files that are looked for, the user's own first.
  package static func paths(in environment: Environment) -> [String] {
    environment.configFolders.map { $0 + "/xalert/config.json" }
  }

  package init(_ environment: Environment) {
    for path in UserSettings.paths(in: environment).reversed() where Files.exists(path) {
      readConfig(path, environment: environment)
    }
    for setting in Setting.all {
      apply(environment[setting.variable], to: setting, named: setting.variable)
    }
  }

  private mutating func apply(_ text: String?, to setting: Setting, named name: String) {
    guard let text else { return }
    do { try setting.apply(&settings, text) } catch { mistakes.append(error.about(name)) }
  }

  private mutating func readConfig(_ path: String, environment: Environment) {
    guard access(path.systemString, R_OK) == 0 else {
      return warnings.append(Files.unreadable(path))
    }
    let config: JSONObject
    do {
      config = try JSON.read(path) { (json) throws(AlertError) in
        try JSONObject(json, keys: Setting.all.map(\.name) + ["rules"], isLenient: true)
      }
    } catch {
      return mistakes.append(error)
    }
    rules = config["rules"].map { ($0, path) } ?? rules
    warnings += config.unknownKeys.map { $0.located(in: path) }
    for setting in Setting.all {
      do {
        let text = try setting.text(in: config, of: path, environment: environment)
        apply(text, to: setting, named: "\(Files.name(of: path)): \(config.name(of: setting.name))")
      } catch {
        mistakes.append(error.located(in: path))
      }
    }
  }
}
