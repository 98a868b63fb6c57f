import AlertSupport
import Glibc

/// Finds desktops in the environments of running processes.
enum SessionScan {
  private static let environmentLimit: Int = 1 << 20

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
        let listed = logins.filter { $0.account == account }.map(environment(of:))
        return merge(running, of: account) + merge(listed, of: account).map(uncounted)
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
    try? Files.read("/proc/\(id)/environ", limit: environmentLimit).withUnsafeBytes {
      Environment(entries: $0.split(separator: 0).map { UnsafeRawBufferPointer(rebasing: $0) })
    }
  }

  /// What a login's processes have by default, for when none can be read.
  private static func environment(of login: Login) -> Environment {
    [
      "DISPLAY": login.display ?? "", "XDG_SESSION_ID": login.name,
      "XDG_RUNTIME_DIR": "/run/user/\(login.account.id)",
    ]
  }
}
