import AlertCommand

/// What ends the server, or keeps a command from reaching it. `owner` has the name on the bus.
enum DaemonError: CustomStringConvertible {
  case displayGone, busGone
  case nameRefused(owner: String?)
  case unanswered(command: String, owner: String?)

  var description: String {
    switch self {
    case .displayGone: "the display has gone"
    case .busGone: "the session bus has gone"
    case .nameRefused(let owner?): "\(owner) already serves \(Daemon.busName); stop it first"
    case .nameRefused(nil): "the bus refused the name \(Daemon.busName); check its policy"
    case .unanswered(let command, let owner?):
      "\(owner) serves the notifications, and did not take '\(command)'; run \(Daemon.name) in its place"
    case .unanswered(_, nil): "no server is running; start \(Daemon.name)"
    }
  }

  /// The end of the session is no failure.
  var exit: Exit {
    switch self {
    case .displayGone, .busGone: Exit(complaint: description)
    case .nameRefused, .unanswered: Exit(status: 1, complaint: description)
    }
  }
}
