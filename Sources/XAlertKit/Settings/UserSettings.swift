import Glibc
import XAlertSupport

/// What the config files and the user's variables say, and what is wrong with them.
package struct UserSettings {
  /// Every setting that could be read.
  package private(set) var settings: AlertSettings = AlertSettings()
  package private(set) var mistakes: [AlertError] = []
  /// Unknown keys, since one config file may serve several releases; values that are not UTF-8;
  /// and config files that we may not read, which the XDG rules say to pass over.
  package private(set) var warnings: [AlertError] = []
  /// The notification rules of the first file that has any. Only the server looks into them.
  package private(set) var rules: (json: JSON, file: SystemText)?

  /// The config files that are looked for, the user's own first.
  package static func paths(in environment: Environment) -> [SystemText] {
    environment.configFolders.map { $0.appending("/xalert/config.json") }
  }

  package init(_ environment: Environment) {
    for path in UserSettings.paths(in: environment).reversed() where Files.exists(path) {
      readConfig(path, environment: environment)
    }
    for setting in Setting.all {
      let value = environment.raw(setting.variable)
      let text = setting.name == Setting.theme.name ? value?.reference : value?.text
      apply(text, to: setting, named: setting.variable)
    }
  }

  private mutating func apply(_ text: String?, to setting: Setting, named name: String) {
    guard let text else { return }
    do { try setting.apply(&settings, text) } catch { mistakes.append(error.about(name)) }
  }

  private mutating func readConfig(_ path: SystemText, environment: Environment) {
    guard access(path.cString, R_OK) == 0 else {
      return warnings.append(Files.unreadable(path))
    }
    let config: JSONObject
    do {
      config = try JSON.read(path, isStored: true) { (json) throws(AlertError) in
        warnings += json.encodingWarnings(in: path)
        return try JSONObject(json, keys: Setting.all.map(\.name) + ["rules"], isLenient: true)
      }
    } catch {
      return mistakes.append(error)
    }
    rules = config["rules"].map { ($0, path) } ?? rules
    warnings += config.unknownKeys.map { $0.located(in: path) }
    for setting in Setting.all {
      do {
        let text = try setting.text(in: config, of: path, environment: environment)
        // It has had its warning, and what it lost is no reason to show nothing.
        if let text, text.hasReplacementMark {
          try? setting.apply(&settings, text)
          continue
        }
        apply(text, to: setting, named: "\(Files.name(of: path)): \(config.name(of: setting.name))")
      } catch {
        mistakes.append(error.located(in: path))
      }
    }
  }
}
