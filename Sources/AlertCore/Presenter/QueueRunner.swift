/// Runs a presenter's queue: carries out its effects, and keeps other processes informed.
@MainActor
final class QueueRunner {
  /// A long queue shows other processes only this many tickets, and always its first.
  private static let publishingLimit: Int = 128

  private var shared: (any SharedQueue)?
  private unowned let presenter: AlertPresenter
  private var queue: AlertQueue = AlertQueue()
  /// Tickets that are not in the queue: windows and toasts, and all while suspended.
  private var outside: [Int: Ticket] = [:]
  private var published: [Int: TicketNotice] = [:]
  private var top: Presentation?
  private var timer: AlertTimer?
  private var isSuspended: Bool = false

  init(presenter: AlertPresenter) {
    self.presenter = presenter
  }

  private var display: any AlertDisplay { presenter.display }
  private var owner: Int { shared?.owner ?? 0 }

  func connect() throws(AlertError) {
    shared = try (display as? any SharedDisplay)?.join(as: presenter)
  }

  func add(_ presentation: Presentation, skipsWait: Bool) {
    if let shared, skipsWait || published.count < QueueRunner.publishingLimit {
      apply(.others(shared.readOthers()))
    }
    let ticket = Ticket(
      id: Ticket.ID(owner: owner, serial: presentation.serial), level: presentation.options.level,
      arrival: queue.makeStamp())
    place(presentation, with: ticket, skipsWait: skipsWait)
    advance()
  }

  func remove(_ presentation: Presentation) {
    let serial = presentation.serial
    outside[serial] = nil
    apply(.remove(serial: serial))
    if top === presentation { top = nil }
    // The next ticket goes up first, so that no other process sees a gap and jumps it.
    publishFirstWaiting()
    if published.removeValue(forKey: serial) != nil { shared?.withdraw(serial: serial) }
  }

  func learn(_ others: [Ticket]) {
    apply(.others(others))
    advance()
  }

  func forgetOthers() {
    apply(.others([]))
  }

  /// Opens whatever is due, and gives the keyboard to the top alert.
  func advance() {
    apply(.advance)
    publishFirstWaiting()
    followTop()
    timer?.cancel()
    timer = queue.deadline.map { deadline in
      presenter.clock.schedule(at: deadline) { [weak self] in self?.advance() }
    }
  }

  func hasSuccessor(after presentation: Presentation) -> Bool {
    queue.hasSuccessor(after: presentation.serial)
  }

  func notice(for presentation: Presentation) -> TicketNotice {
    let serial = presentation.serial
    let unplaced = Ticket(
      id: Ticket.ID(owner: owner, serial: serial), level: presentation.options.level, arrival: 0)
    return TicketNotice(
      ticket: queue[serial] ?? outside[serial] ?? unplaced, mode: presentation.mode,
      state: presentation.state, name: presentation.options.id,
      title: presentation.title)
  }

  func publish(_ presentation: Presentation) {
    let serial = presentation.serial
    guard let shared, !isSuspended, let ticket = queue[serial] ?? outside[serial] else { return }
    let isNeeded = published[serial] != nil || ticket.opening != nil || queue.firstWaiting == serial
    guard isNeeded || published.count < QueueRunner.publishingLimit else { return }
    let notice = notice(for: presentation)
    if published.updateValue(notice, forKey: serial) != notice { shared.publish(notice) }
  }

  func suspend() {
    isSuspended = true
    top = nil
    for presentation in presenter.inOrder {
      let serial = presentation.serial
      if let ticket = queue[serial] { outside[serial] = ticket }
      apply(.remove(serial: serial))
      presentation.putAway()
      if published.removeValue(forKey: serial) != nil { shared?.withdraw(serial: serial) }
    }
  }

  func resume() {
    guard isSuspended else { return }
    isSuspended = false
    apply(.others(shared?.readOthers() ?? []))
    for presentation in presenter.inOrder {
      guard let ticket = outside.removeValue(forKey: presentation.serial) else { continue }
      place(presentation, with: ticket, skipsWait: false)
      publish(presentation)
    }
    advance()
  }

  private func place(_ presentation: Presentation, with ticket: Ticket, skipsWait: Bool) {
    if isSuspended {
      outside[presentation.serial] = ticket
    } else if presentation.mode == .overlay {
      apply(skipsWait ? .present(ticket) : .enqueue(ticket))
    } else {
      var ticket = ticket
      ticket.opening = ticket.arrival
      outside[presentation.serial] = ticket
      publish(presentation)
      presentation.open(on: display, isTop: true)
    }
  }

  private func apply(_ event: AlertQueue.Event) {
    for effect in queue.handle(event, at: presenter.clock.now) {
      switch effect {
      case .claim(let serial):
        presenter.presentations[serial].map(publish)
        apply(.confirm(shared?.readOthers() ?? []))
      case .retreat(let serial):
        presenter.presentations[serial].map(publish)
        apply(.advance)
      case .open(let serial):
        guard let presentation = presenter.presentations[serial] else { continue }
        publish(presentation)
        followTop()
        presentation.open(on: display, isTop: queue.top == serial)
      case .skip(let id):
        shared?.markSkipped(id)
      }
    }
  }

  private func publishFirstWaiting() {
    queue.firstWaiting.flatMap { presenter.presentations[$0] }.map(publish)
  }

  private func followTop() {
    let next = queue.top.flatMap { presenter.presentations[$0] }
    guard next !== top else { return }
    let previous = top
    top = next
    previous?.setTop(false)
    if next?.window != nil { next?.setTop(true) }
  }
}
