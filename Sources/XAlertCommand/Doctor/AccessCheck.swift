import Glibc
import XAlertSupport

/// Works out why a display cannot be opened. No remedy ever loosens the server's access control.
package struct AccessCheck {
  private let environment: Environment
  /// The numbers of the displays that have a socket on this machine.
  private let localDisplays: [Int]

  package init(environment: Environment, localDisplays: [Int]? = nil) {
    let sockets = Files.names(in: "/tmp/.X11-unix").filter { $0.hasPrefix("X") }
    self.environment = environment
    self.localDisplays = localDisplays ?? sockets.compactMap { Int($0.dropFirst()) }.sorted()
  }

  /// The key file that Xlib reads.
  var keyFile: String { environment["XAUTHORITY"] ?? (environment["HOME"] ?? "~") + "/.Xauthority" }

  /// The findings for a display that could not be opened.
  package var failure: [Finding] {
    guard let name = environment["DISPLAY"] else {
      return [
        Finding("display", "DISPLAY is not set", remedy: "\(displayRemedy). \(contextAdvice)")
      ]
    }
    let parts = name.split(separator: ":", omittingEmptySubsequences: false)
    guard parts.count > 1, let number = parts.last?.split(separator: ".").first.flatMap({ Int($0) })
    else {
      return [Finding("display", "DISPLAY=\(name) is not a display's name", remedy: displayRemedy)]
    }
    guard ["", "unix"].contains(parts[0]) else {
      let remedy =
        "log in again with 'ssh -X'; in tmux or screen, copy DISPLAY from the new login; after sudo, keep XAUTHORITY=\(keyFile) readable"
      return [
        Finding(
          "display", "the remote display \(name) does not answer, or refuses our key",
          remedy: remedy)
      ]
    }
    guard localDisplays.contains(number) else {
      return [Finding("display", "no X server is running at \(name)", remedy: displayRemedy)]
    }
    let problem =
      access(keyFile, R_OK) == 0 ? "has no valid key for \(name)" : "cannot be read: \(systemError)"
    let remedy =
      "set XAUTHORITY to the session's key file, which 'echo $XAUTHORITY' prints in a terminal on that desktop (often ~/.Xauthority or a file in /run/user/UID). \(contextAdvice)"
    return [
      Finding("display", "\(name) has a socket, but turned us away"),
      Finding("authority", "\(keyFile) \(problem)", remedy: remedy),
    ]
  }

  private var displayRemedy: String {
    guard !localDisplays.isEmpty else {
      return "start an X server, or Xvfb for tests, and set DISPLAY to it, such as DISPLAY=:0"
    }
    return "set " + Suggestion.list(localDisplays.prefix(5).map { "DISPLAY=:\($0)" })
  }

  /// How the two variables get to where this process runs.
  private var contextAdvice: String {
    if environment["SUDO_USER"] != nil {
      return "Under sudo, use 'sudo --preserve-env=DISPLAY,XAUTHORITY'."
    }
    if environment["SSH_CONNECTION"] != nil {
      return "Over ssh, 'ssh -X' shows alerts on the machine that you sit at."
    }
    if environment["INVOCATION_ID"] != nil {
      return
        "In a systemd user service, run 'systemctl --user import-environment DISPLAY XAUTHORITY' at login."
    }
    return "In cron, set DISPLAY and XAUTHORITY at the top of the crontab."
  }
}
