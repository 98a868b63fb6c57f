import Glibc
import XAlertKit
import XAlertSupport
import XAlertX11

extension Option {
  package static let user: Option = Option(
    "user", "NAME|active", help: "as root, use this user's desktop, or whoever's is at the seat",
    choices: ["active"])
}

/// The process's move into another user's graphical session.
@MainActor
struct SessionEntry {
  /// The most sets of variables that are tried.
  private static let attemptLimit: Int = 16
  /// It stays open, since a server that loses its last client starts afresh.
  private static var probe: RemoteDisplay?
  private(set) static var isEntered: Bool = false

  let session: DesktopSession
  /// The login that it belongs to, if logind knows one.
  let login: Login?
  let environment: Environment

  /// Becomes the user whom `--user` names, with their session's variables. `nil` without that flag.
  init?(_ arguments: Arguments) throws(AlertError) {
    let caller = arguments.environment
    // A toast's detached copy has inherited all this.
    guard let name = arguments[.user], getuid() == 0 || caller[WaitingParent.variable] == nil else {
      return nil
    }
    let named = name == "active" ? nil : try SessionEntry.account(named: name)
    let logins = Login.all(caller)
    func scan(_ account: Account?) -> [DesktopSession] {
      SessionScan.sessions(of: account, logins: logins ?? [])
    }
    guard
      let account = named
        ?? SessionChoice.activeAccount(logins: logins, sessions: logins == nil ? scan(nil) : [])
    else {
      // Others' processes are hidden from anyone but root.
      guard getuid() == 0 || logins != nil else { throw .user(.notRoot(name)) }
      throw .user(.nobodyActive(existing: scan(nil), hasLogind: logins != nil))
    }
    guard [0, account.id].contains(getuid()) else { throw .user(.notRoot(name)) }
    let sessions = SessionChoice.ranked(scan(account), logins: logins ?? [])
    guard let best = sessions.first else {
      throw .user(.noSession(account.name, existing: scan(nil)))
    }
    _ = ServiceUnit.current
    try account.become()
    // An old shell or tmux may hold the key file of an earlier login.
    let session =
      sessions.count == 1
      ? best
      : sessions.prefix(SessionEntry.attemptLimit).first { SessionEntry.opens($0, caller) } ?? best
    (self.session, login) = (session, logins?.first(where: session.belongs))
    var environment = session.environment(from: caller)
    environment.variables[WaitingParent.variable] = caller[WaitingParent.variable]
    environment.makeCurrent()
    (self.environment, SessionEntry.isEntered) = (environment, true)
  }

  /// The caller would expect them to run as root, where the user could steer them.
  static func refusePrograms(in arguments: Arguments, for command: Command) throws(AlertError) {
    if arguments.has(Command.validate) { throw .user(.runsProgram(Command.validate.flag)) }
    if command.name == Command.approve.name { throw .user(.runsProgram("'approve'")) }
    if command.name == Command.progress.name, arguments.commandStart != nil {
      throw .user(.runsProgram("'progress -- COMMAND'"))
    }
  }

  private static func account(named name: String) throws(AlertError) -> Account {
    let account = Account(named: name)
    guard getuid() == 0 || getuid() == account?.id else { throw .user(.notRoot(name)) }
    guard let account else { throw .user(.unknown(name)) }
    return account
  }

  private static func opens(_ session: DesktopSession, _ caller: Environment) -> Bool {
    let environment = session.environment(from: caller)
    // A compositor that has crashed leaves its socket behind.
    guard let display = environment["DISPLAY"] else {
      return (try? CompositorSocket(environment)) != nil
    }
    environment.makeCurrent()
    probe = try? Program.connecting { () throws(AlertError) in try RemoteDisplay(name: display) }
    return probe != nil
  }

  /// What the doctor says of it.
  var findings: [Finding] {
    let source =
      login.map { "logind's session \($0.name)" + ($0.seat.map { ", at \($0)" } ?? "") }
      ?? "no session of logind's"
    let variables = DesktopSession.variableNames.compactMap { name in
      session.variables[name].map { "\(name)=\($0)" }
    }
    return [
      Finding("user", "running as \(session.account.name), uid \(session.account.id)"),
      Finding(
        "session", "\(session.display), in \(source) and \(session.processCount) of their processes"
      ),
      Finding("variables", variables.joined(separator: " ")),
    ]
  }
}
