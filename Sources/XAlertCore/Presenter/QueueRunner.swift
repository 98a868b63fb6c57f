/// Runs a presenter's queue: carries out its effects, and keeps other processes informed.
@MainActor
final class QueueRunner {
  /// A long queue shows other processes only this many tickets, and always its first.
  static let publishingLimit: Int = 128

  private var shared: (any SharedQueue)?
  private unowned let presenter: AlertPresenter
  private var queue: AlertQueue = AlertQueue()
  /// Tickets that are not in the queue: windows and toasts, and all while suspended.
  private var outside: [Int: Ticket] = [:]
  private var published: [Int: TicketNotice] = [:]
  /// Tickets that have ended but are still published, to hold the place of one that sleeps.
  private var placeholders: [Int] = []
  private var isReplacingLater: Bool = false
  private var top: Presentation?
  private var timer: AlertTimer?
  private var isSuspended: Bool = false

  init(presenter: AlertPresenter) {
    self.presenter = presenter
  }

  private var display: any AlertDisplay { presenter.display }
  private var owner: Int { shared?.owner ?? 0 }
  private var isHeldBySession: Bool {
    top?.options.loan?.part == .host || shared?.isHeldBySession == true
  }

  /// Whether a ticket that joins the back of the queue is kept from other processes for now.
  var isLong: Bool { published.count >= QueueRunner.publishingLimit }

  var isConnected: Bool { shared != nil }

  func connect() throws(AlertError) {
    let wasConnected = isConnected
    shared = try display.join(as: presenter)
    guard !wasConnected, let shared, !outside.isEmpty else { return }
    // Guests have opened meanwhile, whose tickets have neither their owner nor a true stamp.
    apply(.others(shared.readOthers()))
    for serial in outside.keys.sorted() {
      guard let guest = presenter[serial] else { continue }
      keepOutside(guest, with: makeTicket(serial, level: guest.options.level))
    }
  }

  func add(_ presentation: Presentation, skipsWait: Bool) {
    if let shared, skipsWait || !isLong { apply(.others(shared.readOthers())) }
    let ticket = makeTicket(presentation.serial, level: presentation.options.level)
    presentation.isJustAsked = true
    // A session's password prompt would wait in vain for the session to give up its turn.
    let isOwnTurn = presentation.options.isInSession && isHeldBySession
    place(presentation, with: ticket, skipsWait: skipsWait || isOwnTurn)
    advance()
    presentation.isJustAsked = false
  }

  /// Opens a quiet alert at once, since somebody has asked to see it.
  func reopen(_ presentation: Presentation) {
    outside[presentation.serial] = nil
    shared?.vacate(serial: presentation.serial)
    apply(.others(shared?.readOthers() ?? []))
    let ticket = makeTicket(presentation.serial, level: presentation.options.level)
    place(presentation, with: ticket, skipsWait: true)
    advance()
  }

  func add(asleep serial: Int, level: AlertLevel) {
    apply(.enqueue(makeTicket(serial, level: level)))
    if queue.firstWaiting == serial { advance() }
  }

  func remove(_ serial: Int) {
    let wasWaiting = queue[serial].map { $0.opening == nil } ?? false
    outside[serial] = nil
    apply(.remove(serial: serial))
    if top?.serial == serial { top = nil }
    if published.removeValue(forKey: serial) != nil { placeholders.append(serial) }
    // When many are withdrawn in a row, waking each as it came to the front would be wasted.
    guard wasWaiting, let next = queue.firstWaiting, presenter.asleep[next] != nil else {
      return replacePlaceholders()
    }
    guard !isReplacingLater else { return }
    isReplacingLater = true
    presenter.clock.schedule(after: .zero) { [presenter] in
      presenter.runner.isReplacingLater = false
      presenter.runner.replacePlaceholders()
    }
  }

  func learn(_ others: [Ticket]) {
    apply(.others(others))
    advance()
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

  func notice(for handle: AlertHandle) -> TicketNotice {
    let (serial, presentation) = (handle.serial, handle.presentation)
    let id = Ticket.ID(owner: owner, serial: serial)
    let unplaced = Ticket(id: id, level: presentation?.options.level ?? .alert, arrival: 0)
    return TicketNotice(
      ticket: queue[serial] ?? outside[serial] ?? unplaced,
      mode: presentation?.quiet == nil ? presentation?.mode ?? .overlay : .quiet,
      state: presentation?.state ?? .waiting, name: presentation?.options.id,
      title: presentation?.title ?? "", part: presentation?.options.loan?.part)
  }

  func publish(_ presentation: Presentation) {
    let serial = presentation.serial
    guard let shared, !isSuspended, let ticket = queue[serial] ?? outside[serial] else { return }
    let isNeeded = published[serial] != nil || ticket.opening != nil || queue.firstWaiting == serial
    guard isNeeded || !isLong else { return }
    let notice = notice(for: presentation.handle)
    if published.updateValue(notice, forKey: serial) != notice { shared.publish(notice) }
  }

  func followHold(of presentation: Presentation) {
    guard !isSuspended, presentation.mode == .toast, presentation.delivery == nil else { return }
    guard presentation.handle.isHeld else { return presentation.open(on: display, isTop: true) }
    presentation.putAway()
    shared?.vacate(serial: presentation.serial)
  }

  func suspend() {
    replacePlaceholders()
    isSuspended = true
    top = nil
    for presentation in presenter.handlesInOrder.compactMap(\.awake) {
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
      guard var ticket = outside.removeValue(forKey: presentation.serial) else { continue }
      // The connection may be a new one.
      ticket.id.owner = owner
      place(presentation, with: ticket, skipsWait: false)
      publish(presentation)
    }
    advance()
  }

  private func makeTicket(_ serial: Int, level: AlertLevel) -> Ticket {
    Ticket(id: Ticket.ID(owner: owner, serial: serial), level: level, arrival: queue.makeStamp())
  }

  private func place(_ presentation: Presentation, with ticket: Ticket, skipsWait: Bool) {
    if isSuspended {
      outside[presentation.serial] = ticket
    } else if presentation.mode == .overlay, !presentation.isGuest {
      apply(skipsWait ? .present(ticket) : .enqueue(ticket))
    } else {
      keepOutside(presentation, with: ticket)
      if !presentation.handle.isHeld { presentation.open(on: display, isTop: true) }
    }
  }

  private func keepOutside(_ presentation: Presentation, with ticket: Ticket) {
    var ticket = ticket
    ticket.opening = ticket.arrival
    outside[presentation.serial] = ticket
    publish(presentation)
  }

  func apply(_ event: AlertQueue.Event) {
    let effects = queue.handle(event, at: presenter.clock.now)
    presenter.tending.follow(isHolding: !queue.isEmpty)
    for effect in effects {
      switch effect {
      case .claim(let serial):
        presenter[serial].map(publish)
        apply(.confirm(shared?.readOthers() ?? []))
      case .retreat(let serial):
        presenter[serial].map(publish)
        apply(.advance)
      case .open(let serial):
        guard let presentation = presenter[serial] else { continue }
        publish(presentation)
        followTop()
        presentation.open(on: display, isTop: queue.top == serial)
      case .skip(let id):
        shared?.markSkipped(id)
      }
    }
  }

  private func publishFirstWaiting() {
    queue.firstWaiting.flatMap { presenter[$0] }.map(publish)
  }

  /// The next ticket goes up first, so that no other process sees a gap and jumps it.
  private func replacePlaceholders() {
    publishFirstWaiting()
    while let serial = placeholders.popLast() { shared?.withdraw(serial: serial) }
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
