import XAlertCore
import XAlertSupport

/// One user's way onto one desktop.
package struct DesktopSession: Equatable, Sendable {
  /// All that is taken from a session's processes.
  static let variableNames: [String] = [
    "DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "DBUS_SESSION_BUS_ADDRESS",
  ]

  package let account: Account
  package let variables: [String: String]
  /// `LANG`, `LANGUAGE` and `LC_*`.
  package var language: [String: String]
  /// logind's name for the session that it was found in.
  package var login: String?
  /// How many processes have just these variables.
  package var processCount: Int

  /// The session that a process with this environment is in. `nil` for a login screen, or unless a
  /// server on this machine `listens` at its socket: a display that ssh forwards is no desktop.
  package init?(of account: Account, environment: Environment, listens: (String) -> Bool) {
    var variables = environment.variables.filter {
      DesktopSession.variableNames.contains($0.key) && !$0.value.isEmpty
    }
    if DesktopSession.socket(ofX: variables["DISPLAY"]).map(listens) != true {
      variables["DISPLAY"] = nil
    }
    let compositor = variables["WAYLAND_DISPLAY"].map {
      $0.hasPrefix("/") ? $0 : "\(variables["XDG_RUNTIME_DIR"] ?? "")/\($0)"
    }
    if compositor.map(listens) != true { variables["WAYLAND_DISPLAY"] = nil }
    guard variables["DISPLAY"] ?? variables["WAYLAND_DISPLAY"] != nil,
      environment["XDG_SESSION_CLASS"] != "greeter"
    else { return nil }
    (self.account, self.variables) = (account, variables)
    language = environment.variables.filter {
      DesktopSession.isLanguage($0.key) && !$0.value.isEmpty
    }
    (login, processCount) = (environment["XDG_SESSION_ID"], 1)
  }

  /// Such as `:0` or `wayland-1`.
  package var display: String { variables["WAYLAND_DISPLAY"] ?? variables["DISPLAY"] ?? "" }

  func belongs(to login: Login) -> Bool {
    let socket = DesktopSession.socket(ofX: login.display)
    return login.account == account
      && (self.login == login.name
        || socket != nil && socket == DesktopSession.socket(ofX: variables["DISPLAY"]))
  }

  /// What an alert runs with there. Of the caller's variables only its locale, its time zone
  /// and our settings stay, since the rest may be root's paths or secrets. The session's language
  /// takes the place of the caller's.
  package func environment(from caller: Environment) -> Environment {
    var kept = caller.variables.filter { name, _ in
      name == "TZ" || name.hasPrefix("XALERT_")
        || (language.isEmpty && DesktopSession.isLanguage(name))
    }
    if !language.isEmpty {
      // The arguments and the answer stay in the caller's encoding, which `LC_ALL` would override.
      var spoken = language
      if let all = spoken["LC_ALL"] {
        spoken = spoken.filter { $0.key == "LANGUAGE" }
        spoken["LANG"] = all
      }
      spoken["LC_CTYPE"] = caller["LC_ALL"] ?? caller["LC_CTYPE"] ?? caller["LANG"] ?? "C.UTF-8"
      kept.merge(spoken) { $1 }
    }
    let own = [
      "HOME": account.home, "USER": account.name, "LOGNAME": account.name,
      "PATH": "/usr/local/bin:/usr/bin:/bin",
    ]
    // A copy, so that the values that stay keep their bytes.
    var environment = caller
    environment.variables = kept.merging(own) { $1 }.merging(variables) { $1 }
    return environment
  }

  private static func isLanguage(_ name: String) -> Bool {
    name == "LANG" || name == "LANGUAGE" || name.hasPrefix("LC_")
  }

  private static func socket(ofX display: String?) -> String? {
    DisplayServer.number(ofX: display).map { "/tmp/.X11-unix/X\($0)" }
  }
}
