import Glibc
import XAlertSupport

/// Finds desktops in the environments of running processes.
enum SessionScan {
  /// The sessions of one user, or of all. Each user's processes are read with that user's rights.
  static func sessions(of wanted: Account?, logins: [Login]) -> [DesktopSession] {
    var processes: [uid_t: [Int]] = [:]
    for id in Files.names(in: "/proc").compactMap({ Int($0) }) where id != getpid() {
      var facts = stat()
      if stat("/proc/\(id)", &facts) == 0 { processes[facts.st_uid, default: []].append(id) }
    }
    let accounts = wanted.map { [$0] } ?? processes.keys.sorted().compactMap(Account.init(id:))
    return accounts.flatMap { account in
      account.withRights {
        let running = (processes[account.id] ?? []).lazy.compactMap {
          RunningProcess(id: $0).environment
        }
        let found = merge(running, of: account, weight: 1)
        // Where a login's own processes name its compositor, a guess could only be wrong.
        let listed = logins.filter { login in
          login.account == account && !(login.isWayland && found.contains { $0.belongs(to: login) })
        }
        let defaults = listed.map { $0.environment(names: Files.names) }
        return found + merge(defaults, of: account, weight: 0)
      } ?? []
    }
  }

  /// Each environment counts as `weight` processes.
  private static func merge(
    _ environments: some Sequence<Environment>, of account: Account, weight: Int
  )
    -> [DesktopSession]
  {
    var sessions: [[String: String]: DesktopSession] = [:]
    for environment in environments {
      guard var found = DesktopSession(of: account, environment: environment, listens: Files.exists)
      else { continue }
      let known = sessions[found.variables]
      found.login = known?.login ?? found.login
      found.processCount = (known?.processCount ?? 0) + weight
      sessions[found.variables] = found
    }
    return Array(sessions.values)
  }
}
