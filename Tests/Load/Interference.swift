import Glibc
import XAlertSharing
import XAlertTestSupport

/// What a desktop does to the top alert, with keys pressed meanwhile that must not answer it.
@MainActor
final class Interference {
  private let desktop: XvfbDesktop
  private let neighbour: Neighbour
  private var random: SeededRandom
  private var compositor: RunningProgram?
  private var counts: [String: Int] = [:]

  init(on desktop: XvfbDesktop, seed: Int) throws {
    self.desktop = desktop
    neighbour = try Neighbour(on: desktop)
    random = SeededRandom(seed: ~UInt64(seed))
  }

  var tally: String {
    counts.sorted { $0.key < $1.key }.map { "\($1) \($0)" }.joined(separator: ", ")
  }

  /// Returns whether it did anything.
  func strike(_ top: TicketRecord) throws -> Bool {
    let kind: (name: String, act: () throws -> Void)
    switch random.below(200) {
    case _ where top.notice.name == Worker.guardedID: kind = ("runs of stray typing", typeAstray)
    case 0..<4: kind = ("covers", cover)
    case 4: kind = ("locks", lock)
    case 5: kind = ("compositor starts or deaths", toggleCompositor)
    default: return false
    }
    counts[kind.name, default: 0] += 1
    try kind.act()
    // A process answers this only after it has read all that came before, and has acted on it.
    for _ in 0..<2 { _ = try desktop.alerts() }
    return true
  }

  private func typeAstray() throws {
    try desktop.type("some words\t\n")
  }

  /// Someone who has looked up from stray typing, and now chooses the button with this letter. They
  /// press too soon, and again as soon as the notice says that the wait is over.
  func answerAttentively(with letter: String) throws {
    counts["attentive answers", default: 0] += 1
    try desktop.type(letter + "\n")
    try waitUntil("the notice said that the wait was over") {
      try desktop.run([Project.program(), "list", "--json"]).output.contains("press again now")
    }
    try desktop.key("Return")
  }

  private func cover() throws {
    let frame = try desktop.waitForAlert().frame
    let window = neighbour.openWindow(frame, color: 0, isOverrideRedirect: true)
    try desktop.key("Return")
    neighbour.close(window)
  }

  private func lock() throws {
    let locker = try desktop.startLocker()
    try desktop.type("x")
    locker.signal(SIGKILL)
    try locker.wait()
    try waitUntil("the lock had gone") { try !desktop.report.isLocked }
  }

  private func toggleCompositor() throws {
    guard let running = compositor else {
      compositor = try desktop.startCompositor()
      // It has taken over the screen once a change beneath the backdrop shows.
      let window = neighbour.openWindow(Rect(x: 0, y: 0, width: 20, height: 20), color: 0xFF0000)
      try waitUntil("the compositor drew") {
        try desktop.screenshot().color(at: Point(x: 5, y: 5)).red > 0.1
      }
      return neighbour.close(window)
    }
    compositor = nil
    running.signal(SIGKILL)
    try waitUntil("the compositor had gone") { try !desktop.report.isComposited }
  }
}
