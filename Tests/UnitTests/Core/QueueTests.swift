import Testing
import XAlertCore
import XAlertTestSupport

/// The rule between processes, where the other side is only a list of tickets.
struct QueueTests {
  static func ticket(
    _ owner: Int, level: AlertLevel = .alert, arrival: Int, opening: Int? = nil,
    isClaim: Bool = false
  ) -> Ticket {
    var ticket = Ticket(
      id: Ticket.ID(owner: owner, serial: 1), level: level, arrival: arrival, opening: opening)
    ticket.isClaim = isClaim
    return ticket
  }

  /// A queue in which our ticket, the tenth to arrive, waits among `others`.
  func queue(among others: [Ticket]) -> AlertQueue {
    var queue = AlertQueue()
    _ = queue.handle(.others(others), at: .zero)
    _ = queue.handle(.enqueue(Self.ticket(0, arrival: 10)), at: .zero)
    return queue
  }

  @Test func aClaimIsGivenLongerThanATurn() {
    var queue = queue(among: [Self.ticket(1, arrival: 1, opening: 2, isClaim: true)])
    #expect(queue.handle(.advance, at: .zero) == [])
    #expect(queue.deadline == .seconds(5))
  }

  @Test func aStampIsLaterThanAnyOpeningOfAnotherProcess() {
    var queue = queue(among: [Self.ticket(1, arrival: 1, opening: 50)])
    #expect(queue.makeStamp() > 50)
  }

  @Test func anOpenAlertOfOurLevelIsWaitedForWithNoDeadline() {
    var queue = queue(among: [Self.ticket(1, arrival: 1, opening: 2), Self.ticket(2, arrival: 3)])
    #expect(queue.handle(.advance, at: .zero) == [])
    #expect(queue.deadline == nil)
  }

  @Test func aLowerAlertIsOpenedOver() {
    let others = [Self.ticket(1, level: .normal, arrival: 1, opening: 2)]
    var queue = queue(among: others)
    #expect(queue.handle(.advance, at: .zero) == [.claim(serial: 1)])
    #expect(queue.handle(.confirm(others), at: .zero) == [.open(serial: 1)])
    #expect(queue.top == 1)
    _ = queue.handle(
      .others([Self.ticket(2, level: .critical, arrival: 11, opening: 12, isClaim: true)]),
      at: .zero)
    #expect(queue.top == 1, "a claim covers nothing")
    _ = queue.handle(
      .others([Self.ticket(2, level: .critical, arrival: 11, opening: 12)]), at: .zero)
    #expect(queue.top == nil)
  }

  @Test(arguments: [ticket(1, arrival: 11, opening: 12, isClaim: true), ticket(1, arrival: 9)])
  func aClaimRetreatsFromARivalThatItHadNotSeen(rival: Ticket) {
    var queue = queue(among: [])
    #expect(queue.handle(.advance, at: .zero) == [.claim(serial: 1)])
    #expect(queue.handle(.confirm([rival]), at: .zero) == [.retreat(serial: 1)])
    #expect(queue[1] == Self.ticket(0, arrival: 10))
  }

  @Test(arguments: [false, true]) func aProcessThatLetsItsTurnPassIsSkipped(hasClaimed: Bool) {
    let stopped = Self.ticket(1, arrival: 1, opening: hasClaimed ? 2 : nil, isClaim: hasClaimed)
    let patience = hasClaimed ? AlertQueue.patienceWithClaims : AlertQueue.patience
    var queue = queue(among: [stopped])
    #expect(queue.handle(.advance, at: .zero) == [])
    #expect(queue.deadline == patience)
    #expect(queue.handle(.advance, at: patience) == [.skip(stopped.id), .claim(serial: 1)])
  }

  /// Each process publishes and reads in separate steps, which a seeded scheduler interleaves.
  @Test func racingProcessesNeverOpenTogetherAndAllGetATurn() {
    var random = SeededRandom(seed: 3)
    for _ in 0..<300 {
      var board: [Int: Ticket] = [:]
      var queues = Array(repeating: AlertQueue(), count: 4)
      var phases = Array(repeating: "new", count: 4)
      var steps = 0
      while phases.contains(where: { $0 != "done" }), steps < 2000 {
        steps += 1
        let id = random.below(4)
        let others = board.filter { $0.key != id }.map(\.value)
        switch phases[id] {
        case "new":
          _ = queues[id].handle(.others(others), at: .zero)
          _ = queues[id].handle(
            .enqueue(Self.ticket(id, arrival: queues[id].makeStamp())), at: .zero)
          phases[id] = "deciding"
        case "waiting":
          _ = queues[id].handle(.others(others), at: .zero)
          phases[id] = "deciding"
        case "deciding":
          phases[id] = queues[id].handle(.advance, at: .zero).isEmpty ? "waiting" : "claiming"
          board[id] = queues[id][1]
          board[id]?.isClaim = phases[id] == "claiming"
        case "claiming":
          phases[id] =
            queues[id].handle(.confirm(others), at: .zero) == [.open(serial: 1)]
            ? "open" : "retreating"
        case "retreating":
          (board[id], phases[id]) = (queues[id][1], "deciding")
        case "open" where random.below(3) == 0:
          (board[id], phases[id]) = (nil, "done")
        default: break
        }
        if phases.count(where: { $0 == "open" }) > 1 { break }
      }
      #expect(phases == ["done", "done", "done", "done"])
    }
  }
}
