import Glibc
import XAlertSupport

/// Finds desktops in the environments of running processes.
enum SessionScan {
  /// The sessions of one user, or of all. Each user's processes are read with that user's rights.
  static func sessions(of wanted: Account?, logins: [Login]) -> [DesktopSession] {
    var processes: [uid_t: [String]] = [:]
    for name in Files.names(in: "/proc") where Int32(name).map({ $0 != getpid() }) == true {
      var facts = stat()
      if stat("/proc/" + name, &facts) == 0 { processes[facts.st_uid, default: []].append(name) }
    }
    let accounts = wanted.map { [$0] } ?? processes.keys.sorted().compactMap(Account.init(id:))
    return accounts.flatMap { account in
      account.withRights {
        let running = (processes[account.id] ?? []).lazy.compactMap(environment(ofProcess:))
        let found = merge(running, of: account)
        // Where a login's own processes name its compositor, a guess could only be wrong.
        let listed = logins.filter { login in
          login.account == account && !(login.isWayland && found.contains { $0.belongs(to: login) })
        }
        let defaults = listed.map { $0.environment(names: Files.names) }
        return found + merge(defaults, of: account).map(uncounted)
      } ?? []
    }
  }

  private static func merge(_ environments: some Sequence<Environment>, of account: Account)
    -> [DesktopSession]
  {
    var sessions: [[String: String]: DesktopSession] = [:]
    for environment in environments {
      guard var found = DesktopSession(of: account, environment: environment, listens: Files.exists)
      else { continue }
      if let known = sessions[found.variables] {
        (found.login, found.processCount) = (known.login ?? found.login, known.processCount + 1)
      }
      sessions[found.variables] = found
    }
    return Array(sessions.values)
  }

  private static func uncounted(_ session: DesktopSession) -> DesktopSession {
    var session = session
    session.processCount = 0
    return session
  }

  private static func environment(ofProcess id: String) -> Environment? {
    Int(id).flatMap { RunningProcess(id: $0).environment }
  }
}
