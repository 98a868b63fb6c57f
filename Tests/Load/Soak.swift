import Glibc
import XAlertSharing
import XAlertTestSupport

/// Answers alerts of several processes with real keys, while killing and stopping them at random,
/// and amid the ``Interference`` of a desktop.
/// Each process must print exactly the answers that its own alerts were given, in order.
@MainActor
final class Soak {
  private final class Caller {
    let program: RunningProgram
    var expected = "started\n"
    /// The count of answers at which it is continued, if it is stopped.
    var stoppedUntil: Int?

    init(_ program: RunningProgram) {
      self.program = program
    }
  }

  private let desktop: XvfbDesktop
  private let display: RemoteAlerts
  private let interference: Interference
  private var random: SeededRandom
  /// The first is never killed, so that its growth can be measured.
  private var callers: [Caller] = []
  private var (started, kills, stops) = (0, 0, 0)

  init(seed: Int) throws {
    desktop = try XvfbDesktop.make(width: 640, height: 480)
    display = try desktop.display().alerts
    random = SeededRandom(seed: UInt64(seed))
    interference = try Interference(on: desktop, seed: seed)
    started = seed * 1_000_000
  }

  func run(alerts total: Int) throws {
    for _ in 0..<5 { callers.append(try startCaller()) }
    var early: [Usage] = []
    var late: [Usage] = []
    for count in 0..<total {
      try disturb(at: count)
      var top = try calmTop()
      if try interference.strike(top) {
        top = try calmTop()
        for caller in callers { try verify(caller) }
      }
      if count % max(1, total / 50) == 0, count >= total / 5 {
        if count < total * 2 / 5 { early.append(try usage()) }
        if count >= total * 4 / 5 { late.append(try usage()) }
      }
      guard let caller = callers.first(where: { $0.program.id == top.pid }) else {
        throw TestFailure("a killed process is on top")
      }
      let choice = random.below(3)
      if top.notice.name == Worker.guardedID {
        try interference.answerAttentively(with: ["a", "b", "c"][choice])
      } else {
        for _ in 0..<choice { try desktop.key("Tab") }
        try desktop.key("Return")
      }
      caller.expected += "\(top.notice.title) \(["A", "B", "C"][choice])\n"
      try waitUntil("\(top.text) was answered") {
        caller.program.output.utf8.count >= caller.expected.utf8.count
      }
    }
    for caller in callers { try verify(caller) }
    print("\(total) answers, \(kills) kills, \(stops) stops, \(interference.tally)")
    print("none unmeant, lost, doubled or misrouted")
    try compare(early, late)
  }

  private func startCaller() throws -> Caller {
    started += 1
    let caller = Caller(
      try desktop.start([Project.program("xalert-load"), "worker", "\(started)"]))
    try waitUntil("a worker started") { !caller.program.output.isEmpty }
    return caller
  }

  private func verify(_ caller: Caller) throws {
    guard caller.program.output != caller.expected else { return }
    throw TestFailure(
      "a caller printed \(caller.program.output.suffix(80)), not \(caller.expected.suffix(80))")
  }

  private func disturb(at count: Int) throws {
    for caller in callers where caller.stoppedUntil == count {
      caller.stoppedUntil = nil
      caller.program.signal(SIGCONT)
    }
    let (roll, index) = (random.below(200), 1 + random.below(callers.count - 1))
    guard roll < 3 else { return }
    _ = try calmTop()
    let victim = callers[index]
    if roll < 2 {
      victim.program.signal(SIGKILL)
      try victim.program.wait()
      try verify(victim)
      callers[index] = try startCaller()
      kills += 1
    } else if victim.stoppedUntil == nil,
      !display.tickets.contains(where: { $0.pid == victim.program.id && $0.ticket.opening != nil })
    {
      victim.program.signal(SIGSTOP)
      victim.stoppedUntil = count + 1 + random.below(30)
      stops += 1
    }
  }

  /// The top alert, once it is ready and no running process is about to open over it.
  private func calmTop() throws -> TicketRecord {
    let running = Set(callers.filter { $0.stoppedUntil == nil }.map { Int($0.program.id) })
    display.refresh()
    let top = try display.wait(timeout: .seconds(30)) { () -> TicketRecord? in
      let tickets = display.tickets
      guard let top = tickets.first, top.notice.state == .ready else { return nil }
      let isDue = tickets.contains {
        running.contains($0.pid) && $0.ticket.level > top.ticket.level
      }
      return isDue ? nil : top
    }
    guard let top else { throw TestFailure("the queue jammed: \(display.tickets.map(\.text))") }
    guard
      display.tickets.count(where: { $0.ticket.isOpen && $0.ticket.level == top.ticket.level }) == 1
    else {
      throw TestFailure("two alerts of one level are open: \(display.tickets.map(\.text))")
    }
    return top
  }

  private typealias Usage = [String: Int]

  private func usage() throws -> Usage {
    let counts = try desktop.run(["xrestop", "-b", "-m", "1"]).output.split(separator: "\n")
      .filter { line in
        ["windows", "GCs", "pixmaps", "pictures", "colormaps"].contains {
          line.dropFirst().hasPrefix($0)
        }
      }
    guard !counts.isEmpty else { throw TestFailure("xrestop listed nothing") }
    return [
      "X resources": counts.compactMap { Int($0.filter(\.isNumber)) }.reduce(0, +),
      "caller's kB": try residentKilobytes(of: "\(callers[0].program.id)"),
      "server's kB": try residentKilobytes(of: "\(desktop.server.id)"),
    ]
  }

  /// What is in use depends on what is showing, so the least of several samples is compared.
  private func compare(_ early: [Usage], _ late: [Usage]) throws {
    for (name, slack) in [("X resources", 20), ("caller's kB", 1536), ("server's kB", 4096)] {
      guard let before = early.compactMap({ $0[name] }).min(),
        let after = late.compactMap({ $0[name] }).min()
      else {
        throw TestFailure("too few alerts to measure growth; run at least 50")
      }
      print("\(name): \(before) early, \(after) late")
      guard after <= before + slack else { throw TestFailure("\(name) grew") }
    }
  }
}
