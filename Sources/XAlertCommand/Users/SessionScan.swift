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
        var detours: [String: String] = [:]
        let running = (processes[account.id] ?? []).sorted().compactMap { id in
          RunningProcess(id: id).environment.map { reachable($0, of: id, detours: &detours) }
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

  /// A caller with a private `/tmp` does not see what the session keeps there, and gets at it through
  /// the root of the first process that does. `detours` has those that have been found.
  private static func reachable(
    _ environment: Environment, of process: Int, detours: inout [String: String]
  ) -> Environment {
    var environment = environment
    let prefixes = [
      "XAUTHORITY": "", "XDG_RUNTIME_DIR": "", "WAYLAND_DISPLAY": "",
      "DBUS_SESSION_BUS_ADDRESS": "unix:path=",
    ]
    for (name, prefix) in prefixes {
      guard let value = environment[name], value.hasPrefix(prefix + "/") else { continue }
      let rest = value.dropFirst(prefix.count)
      let (path, root) = (
        String(rest.prefix { prefix.isEmpty || $0 != "," }), "/proc/\(process)/root"
      )
      if detours[path] == nil, !Files.exists(path), Files.exists(root + path) {
        detours[path] = root
      }
      environment.variables[name] = prefix + (detours[path] ?? "") + rest
    }
    return environment
  }

  /// The sockets that have a name but no file. An X server has one that is named like its file.
  private static func abstractSockets() -> Set<Substring> {
    let table = (try? Files.readText("/proc/net/unix", limit: 64 << 20)) ?? ""
    return Set(table.split(whereSeparator: \.isWhitespace).filter { $0.hasPrefix("@/") })
  }

  /// Each environment counts as `weight` processes.
  private static func merge(
    _ environments: some Sequence<Environment>, of account: Account, weight: Int
  )
    -> [DesktopSession]
  {
    var sessions: [[String: String]: DesktopSession] = [:]
    var votes: [[[String: String]]: Int] = [:]
    var abstract: Set<Substring>?
    func listens(at path: String) -> Bool {
      if Files.exists(path) { return true }
      abstract = abstract ?? abstractSockets()
      return abstract?.contains(("@" + path)[...]) == true
    }
    for environment in environments {
      guard var found = DesktopSession(of: account, environment: environment, listens: listens)
      else { continue }
      let known = sessions[found.variables]
      // The language is the one that most of its processes have.
      if !found.language.isEmpty { votes[[found.variables, found.language], default: 0] += 1 }
      if let known,
        votes[[known.variables, known.language]] ?? 0 >= votes[[found.variables, found.language]]
          ?? 0
      {
        found.language = known.language
      }
      found.login = known?.login ?? found.login
      found.processCount = (known?.processCount ?? 0) + weight
      sessions[found.variables] = found
    }
    return Array(sessions.values)
  }
}
