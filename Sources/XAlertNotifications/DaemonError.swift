import XAlertCommand
import XAlertKit
import XAlertSupport

/// What ends the server, keeps a command from its work, or is worth a warning.
enum DaemonError: Error, CustomStringConvertible {
  case displayGone, busGone, serverGone, noPlaceForToasts
  /// `owner` has the name on the bus.
  case nameRefused(owner: String?)
  case unanswered(command: String, owner: String?)

  case notID(String)
  case notNumber(place: Int)
  case notOpen(UInt32?)
  case notInHistory(UInt32?)
  case noAction(String?, id: UInt32?)
  case noPlace(Int, count: Int)
  case tooManyToasts(limit: Int)

  case badHook(key: String)
  case tooManyRules(limit: Int)
  case ruleLeftOut(AlertError)
  case configRefused(AlertError)
  case foreignConfig
  case noRule(String)
  case notRuleState(UInt32)
  case noProgram(String, rule: String)
  case noFile(String, rule: String)
  case hooksDropped(program: String)
  case silent(Notification.Sound, cause: String)

  case newerHistory(String, version: Int)
  case damagedHistory(String)
  case historyNotKept(String, Files.ReplaceError)
  case historyNotErased(String, cause: String)

  var description: String {
    let listing = "'\(Daemon.name) history --json' lists"
    return switch self {
    case .displayGone: "the display has gone"
    case .busGone: "the session bus has gone"
    case .serverGone: "the server has ended; start \(Daemon.name)"
    case .noPlaceForToasts:
      "the compositor has no layer shell for toasts; keep the desktop's own notification server"
    case .nameRefused(let owner?): "\(owner) already serves \(Daemon.busName); stop it first"
    case .nameRefused(nil): "the bus refused the name \(Daemon.busName); check its policy"
    case .unanswered(let command, let owner?):
      "\(owner) serves the notifications, and did not take '\(command)'; run \(Daemon.name) in its place"
    case .unanswered(_, nil): "no server is running; start \(Daemon.name)"

    case .notID(let word): "'\(word)' is not a notification's id; \(listing) them"
    case .notNumber(let place): "argument \(place) must be a whole number from 0, as u"
    case .notOpen(let id?): "notification \(id) is not open; \(listing) those that are"
    case .notOpen(nil): "no notification is on the screen; give the id of one that waits"
    case .notInHistory(let id?): "notification \(id) is not among the closed ones; \(listing) them"
    case .notInHistory(nil): "the history has no closed notification to show again"
    case .noAction(let name, let id):
      "\(id.map { "notification \($0) is not open, or" } ?? "no notification is on the screen, or the first") has no action\(name.map { " '\($0)'" } ?? ""); \(listing) the actions"
    case .noPlace(let place, let count):
      "there is no notification in place \(place); \(count) are on the screen, counted from 0"
    case .tooManyToasts(let limit):
      "\(limit) toasts are already waiting on this display; reuse one with --id, or run '\(Daemon.name) clear'"

    case .badHook(let key):
      "\(key) must be a list of a program and its arguments, such as [\"sh\", \"-c\", \"COMMAND\"]"
    case .tooManyRules(let limit):
      "there are more than \(limit) rules; join some with | in a pattern"
    case .ruleLeftOut(let mistake): "\(mistake) (left out until it is mended)"
    case .configRefused(let mistake): "\(mistake) (the last good config stays in force)"
    case .foreignConfig: "only xalert's own config.json can be read; reload with no file"
    case .noRule(let name): "there is no rule named '\(name)'; give one a \"name\" in config.json"
    case .notRuleState(let state): "a rule has no state \(state); give 0, 1, or 2 to toggle it"
    case .noProgram(let program, let rule):
      "\(rule) cannot run '\(program)'; check that it is installed, executable and on PATH"
    case .noFile(let path, let rule): "\(rule) names '\(path)', which is not a file; check the path"
    case .hooksDropped(let program):
      "'\(program)' cannot keep up, and misses some notifications; make it end sooner"
    case .silent(.named(let name), let cause), .silent(.file(let name), let cause):
      "cannot play '\(name)': \(cause); check the sound with canberra-gtk-play"

    case .newerHistory(let path, let version):
      "'\(path)' has version \(version), from a later release; move it away to keep a history with this one"
    case .damagedHistory(let path): "'\(path)' is damaged; it is now '\(path).damaged'"
    case .historyNotErased(let path, let cause):
      "the history is still in '\(path)': \(cause); mend that and try again, or remove the file"
    case .historyNotKept(let path, .notRegular):
      "cannot keep the history in '\(path)', which is not a file; move it away"
    case .historyNotKept(let path, .failed(let cause)):
      "cannot keep the history in '\(path)': \(cause); set XDG_STATE_HOME to a folder that you can write to"
    }
  }

  /// The end of the session is no failure.
  var exit: Exit {
    switch self {
    case .displayGone, .busGone: Exit(complaint: description)
    case .noPlaceForToasts: Exit(AlertError(.noDisplay, description))
    default: Exit(status: 1, complaint: description)
    }
  }

  func warn() { Output.warn(self, from: Daemon.name) }
}
