/// Decides whose desktop `--user` means, and which of theirs.
package enum SessionChoice {
  /// Whoever is at the seat. With no logind nothing tells, unless only one user has a desktop.
  package static func activeAccount(logins: [Login]?, sessions: [DesktopSession]) -> Account? {
    if let logins {
      return logins.filter { $0.seat != nil }.min { $0.seat ?? "" < $1.seat ?? "" }?.account
    }
    // Root's processes carry the display of whoever ran sudo.
    let others = sessions.filter { $0.account.id != 0 }
    let accounts = (others.isEmpty ? sessions : others).map(\.account)
    return accounts.allSatisfy { $0 == accounts[0] } ? accounts.first : nil
  }

  /// The likeliest first: the one at the seat, then any that logind knows, then by their processes.
  package static func ranked(_ sessions: [DesktopSession], logins: [Login]) -> [DesktopSession] {
    // The user's service manager starts most programs, outside any login but on its display.
    func displays(of logins: [Login]) -> Set<String> {
      Set(sessions.filter { logins.contains(where: $0.belongs) }.map(\.display))
    }
    let classes = [displays(of: logins.filter { $0.seat != nil }), displays(of: logins)]
    func rank(_ session: DesktopSession) -> (Int, Int, Int, String) {
      (
        classes.firstIndex { $0.contains(session.display) } ?? classes.count,
        -session.processCount, -session.variables.count, session.display
      )
    }
    return sessions.map { (rank($0), $0) }.sorted { $0.0 < $1.0 }.map(\.1)
  }
}
