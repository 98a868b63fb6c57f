/// The ordering rule, as a pure value: an event and the time go in, effects and a deadline come out.
///
/// A waiting ticket opens when nothing of its level or higher is open or waiting ahead of it.
/// Opening takes two steps, a claim and a confirmation, so that two processes never both open:
/// each publishes its claim before it reads the others, so at least one sees the rival and retreats.
package struct AlertQueue {
  package enum Event {
    /// One of our tickets starts to wait.
    case enqueue(Ticket)
    /// One of our tickets opens without waiting.
    case present(Ticket)
    /// One of our tickets has gone. The next opens on `advance`, so a handler can run between.
    case remove(serial: Int)
    /// The tickets of other processes, all of them.
    case others([Ticket])
    /// The same, read after our claim was published.
    case confirm([Ticket])
    /// Open whatever is due. Also send this at the deadline.
    case advance
  }

  package enum Effect: Equatable {
    /// Publish this ticket as open, then send `confirm`.
    case claim(serial: Int)
    /// The claim lost, so publish this ticket as waiting again.
    case retreat(serial: Int)
    case open(serial: Int)
    /// Another process let its turn pass.
    case skip(Ticket.ID)
  }

  /// How long another process has to take its turn.
  package static let patience: Duration = .seconds(1)
  /// How long it then has to show something. Fonts can be slow to load on a busy machine.
  package static let patienceWithClaims: Duration = .seconds(5)

  private var waiting: Heap<Int, Ticket> = Heap { $0.waitsAhead(of: $1) }
  private var open: Heap<Int, Ticket> = Heap { $0.liesAbove($1) }
  private var claim: Ticket?
  private var others: [Ticket] = []
  private var turn: (ticket: Ticket, deadline: Duration)?
  private var lastStamp: Int = 0

  package init() {}

  package var deadline: Duration? { turn?.deadline }

  /// Our ticket that takes input, unless another process is on top.
  package var top: Int? {
    guard let top = open.first, !others.contains(where: { $0.isOpen && $0.liesAbove(top.element) })
    else { return nil }
    return top.key
  }

  /// Whether none of the tickets is ours.
  package var isEmpty: Bool { claim == nil && open.first == nil && waiting.first == nil }

  /// Our ticket that will open first.
  package var firstWaiting: Int? { waiting.first?.key }

  package subscript(serial: Int) -> Ticket? {
    claim?.id.serial == serial ? claim : open[serial] ?? waiting[serial]
  }

  /// A stamp later than every one seen so far.
  package mutating func makeStamp() -> Int {
    lastStamp += 1
    return lastStamp
  }

  /// Whether another alert will open as soon as this one has gone.
  package mutating func hasSuccessor(after serial: Int) -> Bool {
    guard let ticket = open.remove(serial) else { return false }
    defer { open.insert(ticket, for: serial) }
    return due != nil
  }

  package mutating func handle(_ event: Event, at now: Duration) -> [Effect] {
    switch event {
    case .enqueue(var ticket):
      ticket.opening = nil
      waiting.insert(ticket, for: ticket.id.serial)
    case .present(var ticket):
      ticket.opening = makeStamp()
      open.insert(ticket, for: ticket.id.serial)
      return [.open(serial: ticket.id.serial)]
    case .remove(let serial):
      waiting.remove(serial)
      open.remove(serial)
    case .others(let tickets):
      learn(tickets)
    case .confirm(let tickets):
      learn(tickets)
      return settleClaim()
    case .advance:
      return advance(at: now)
    }
    return []
  }

  /// The ticket whose turn it is: the best one waiting, or a claim that stands in its way.
  private var due: Ticket? {
    var candidates = others.filter { $0.opening == nil && !$0.isSkipped }
    if let ours = waiting.first { candidates.append(ours.element) }
    guard let best = candidates.min(by: { $0.waitsAhead(of: $1) }) else { return nil }
    if let top = open.first, top.element.level >= best.level { return nil }
    let rivals = others.filter { $0.level >= best.level }
    if rivals.contains(where: \.isOpen) { return nil }
    return rivals.first { $0.isClaim && !$0.isSkipped } ?? best
  }

  private mutating func learn(_ tickets: [Ticket]) {
    others = tickets
    for ticket in tickets { lastStamp = max(lastStamp, ticket.arrival, ticket.opening ?? 0) }
  }

  private mutating func advance(at now: Duration) -> [Effect] {
    guard claim == nil, var ticket = due, waiting.first != nil else {
      turn = nil
      return []
    }
    if let index = others.firstIndex(where: { $0.id == ticket.id }) {
      let patience = ticket.isClaim ? AlertQueue.patienceWithClaims : AlertQueue.patience
      if turn?.ticket != ticket { turn = (ticket, now + patience) }
      guard let deadline, now >= deadline else { return [] }
      others[index].isSkipped = true
      turn = nil
      return [.skip(ticket.id)] + advance(at: now)
    }
    turn = nil
    ticket.opening = makeStamp()
    claim = ticket
    return [.claim(serial: ticket.id.serial)]
  }

  private mutating func settleClaim() -> [Effect] {
    guard let ticket = claim else { return [] }
    claim = nil
    let serial = ticket.id.serial
    guard due?.id == ticket.id else { return [.retreat(serial: serial)] }
    waiting.remove(serial)
    open.insert(ticket, for: serial)
    return [.open(serial: serial)]
  }
}
