import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

/// The chosen desktop with a terminal open on it. It is started once, and each promise finds it
/// unlocked, with no alert, and with the keyboard in that terminal.
@MainActor
final class Session {
  /// A panel's colour after `markPanels`. No lock screen has it.
  static let marker: Color = Color(hex: 0xFFE000)
  private static var running: Session?

  let desktop: Desktop
  let account: Account
  let locker: ScreenLocker
  let terminal: Terminal
  private var variables: [String: String] = [:]
  private var programs: [RunningProgram] = []
  private var promise: Substring = ""

  var screen: XvfbDesktop { account.screen }

  private init(_ desktop: Desktop) throws {
    self.desktop = desktop
    account = try Account(on: desktop)
    try account.start(desktop)
    locker = ScreenLocker(of: desktop, for: account)
    terminal = try Terminal(0x28C8F0, for: account, on: desktop)
  }

  static func tidied() throws -> Session {
    guard let desktop = Desktop.chosen else {
      let names = Desktop.allCases.map(\.rawValue).joined(separator: ", ")
      throw TestFailure("\(Desktop.variable) is none of \(names); run make test-debian13")
    }
    let session = try running ?? Session(desktop)
    running = session
    try session.tidy()
    return session
  }

  /// Starts a program that lasts no longer than the promise.
  @discardableResult
  func start(_ words: String..., variables more: [String: String] = [:], input: String = "") throws
    -> RunningProgram
  {
    try start(words, variables: more, input: input)
  }

  func start(_ words: [String], variables more: [String: String], input: String = "") throws
    -> RunningProgram
  {
    keep(try account.start(words, variables: variables.merging(more) { $1 }, input: input))
  }

  /// Starts to open a second window.
  func openWindow() throws -> Terminal {
    let window = try Terminal(0xF060C0, for: account, on: desktop)
    keep(window.program)
    return window
  }

  /// Gives this promise's later panels the colour `marker`.
  func markPanels() throws {
    variables["XALERT_THEME"] = try account.home.write("marked.json", ##"{"panel":"#ffe000"}"##)
  }

  /// The objects of `xalert list --json`.
  func alerts() throws -> [JSON] {
    try JSONParser.parse(account.run("xalert", "list", "--json")).array ?? []
  }

  /// Waits until an alert with `text` in its title or message is in that state.
  @discardableResult
  func waitFor(_ text: String, _ state: AlertState? = .ready) throws -> JSON {
    var (listed, found): ([JSON], JSON?) = ([], nil)
    try eventually("'\(text)' was \(state?.rawValue ?? "listed") in \(JSON.array(listed).text)") {
      listed = try alerts()
      found = listed.first { alert in
        ["title", "text"].contains { alert[$0]?.string?.contains(text) == true }
          && (state == nil || alert["state"]?.string == state?.rawValue)
      }
      return found != nil
    }
    return found ?? .null
  }

  func waitForScreen(_ what: String, _ condition: (Picture) -> Bool) throws {
    try eventually(what) { condition(try screen.screenshot()) }
  }

  /// Waits until the locker says that it has locked, and no window or marked panel can be seen.
  func waitUntilLocked() throws {
    try eventually("the screen was locked") { locker.isLocked == true }
    try waitForScreen("the lock hid everything") {
      !terminal.isSeen(in: $0) && !$0.shows(Session.marker)
    }
  }

  func lock() throws {
    try locker.beginLocking()
    // Once in some hundred times, with or without an alert, Cinnamon locks but never paints its lock.
    if desktop == .cinnamon {
      try eventually("the screen was locked") { locker.isLocked == true }
      if try !happens(within: .seconds(5), { try !terminal.isSeen(in: screen.screenshot()) }) {
        try locker.release()
        try locker.beginLocking()
      }
    }
    try waitUntilLocked()
  }

  /// Saves the screen, if a folder for pictures has been named.
  func photograph(_ moment: String) throws {
    guard let folder = Environment.current["XALERT_TEST_PICTURES"] else { return }
    try screen.screenshot().write(to: "\(folder)/\(desktop.rawValue)-\(promise)-\(moment).png")
  }

  @discardableResult
  private func keep(_ program: RunningProgram) -> RunningProgram {
    programs.append(program)
    return program
  }

  private func tidy() throws {
    promise = Test.current?.name.prefix { $0 != "(" } ?? ""
    for program in programs { program.kill() }
    for program in programs { try program.wait() }
    (programs, variables) = ([], [:])
    if account.logind.isSleeping { account.logind.isSleeping = false }
    if locker.isLocked == true { try locker.release() }
    if desktop.isGnome, account.isInOverview { try screen.key("Escape") }
    try terminal.focus()
    RunningProgram.recentEndings.withLock { $0 = [] }
  }
}
