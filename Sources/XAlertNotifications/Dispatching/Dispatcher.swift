import XAlertKit

/// Decides which notifications show, wait, merge or close. It knows nothing of the bus.
///
/// Each id is closed exactly once. Nothing is drawn from within a call, so a reply never waits.
@MainActor
package final class Dispatcher {
  package enum CloseReason: UInt32 {
    case expired = 1
    case dismissed, called, other
  }

  package enum Signal: Equatable {
    case closed(UInt32, CloseReason)
    case invoked(UInt32, key: String)
  }

  /// How many notifications have a toast at once, on the screen or waiting for room. Each holds pixels.
  package static let toastLimit: Int = 24
  /// How many more there may be, if they are critical.
  private static let criticalReserve: Int = 8
  /// How many more than that, if they are volume bars.
  private static let gaugeReserve: Int = 4
  /// How many notifications wait behind those. Past it, the oldest is closed unseen.
  package static let backlogLimit: Int = 100
  /// How many ids one toast stands for. Past it, the oldest is closed, and the count goes on.
  package static let mergeLimit: Int = 100

  /// One that has been in a group for less than this was not what the user meant to close.
  private static let glance: Duration = .milliseconds(600)

  package var history: History = History() { didSet { scheduleTurn() } }
  /// While paused, only critical notifications show. The others wait, those on the screen too.
  package var isPaused: Bool = false { didSet { applyHolds(isStricter: isPaused && !oldValue) } }
  /// Whether a pause holds the critical ones too.
  package var pausesAll: Bool = false { didSet { applyHolds(isStricter: pausesAll && !oldValue) } }
  /// Called after the screen has caught up with a change.
  package var onChange: @MainActor () -> Void = {}
  package var onSound: @MainActor (Notification.Sound) -> Void = { _ in }
  /// Opens an address that the user has chosen with a command.
  package var onLink: @MainActor (String) -> Void = { _ in }
  let presenter: AlertPresenter
  /// The list of actions to choose from, while it shows.
  var menu: AlertHandle?
  private let emit: @MainActor (Signal) -> Void
  /// An entry is here under each of its ids.
  private(set) var entries: [UInt32: Entry] = [:]
  private(set) var backlog: [Entry] = []
  /// Those with a toast, a part of one, or a dialog, closed or not, in the order that they got it.
  private(set) var presented: [Entry] = []
  private var ids: IDSource = IDSource()
  private var arrivals: Int = 0
  private var isFullScreen: Bool = false
  private var fullScreenWatch: AlertTimer?
  private var isTurnScheduled: Bool = false

  package init(presenter: AlertPresenter, emit: @escaping @MainActor (Signal) -> Void) {
    self.presenter = presenter
    self.emit = emit
  }

  /// Gives `reply` the notification's id, before any signal about it.
  package func post(_ notification: Notification, reply: (UInt32) -> Void) {
    ids.reserve(notification.replaces)
    let id = notification.replaces == 0 ? ids.next { entries[$0] != nil } : notification.replaces
    reply(id)
    defer { tend() }
    // A replacement speaks only for itself, and not for those that it had merged with.
    if let shared = entries[id], shared.ids.count > 1 { part(id, from: shared) }
    let old = entries[id] ?? find(replacedBy: notification)
    let twin = old != nil || notification.isSkipped ? nil : find(twinOf: notification)
    let entry = old ?? twin ?? makeEntry(notification, id: id)
    entry.count = twin == nil ? 1 : entry.count + 1
    history.add(notification, id: id, count: entry.count, replacing: entry.id)
    if entry.id != id {
      entry.ids.append(id)
      if twin == nil || entry.ids.count > Dispatcher.mergeLimit {
        release(entry.ids.removeFirst(), of: entry, reason: .other)
      }
    }
    let former = old?.caller
    // One whose toast is still on its way out hears how that ends, which may be with an answer.
    defer {
      if former !== entry.shown?.notification.caller { former?.finish(.dismissed(.withdrawn)) }
    }
    (entry.notification, entry.isEcho, entries[id]) = (notification, false, entry)
    entry.isSummoned = false
    if notification.isSkipped { return close(entry, reason: .other) }
    if let host = entry.host { return follow(entry, in: host) }
    guard entry.shown != nil else { return }
    for guest in entry.guests where !guest.notification.groups(with: notification) { evict(guest) }
    if !isHeld(entry), entry.needsSuccessor { return open(entry) { show(entry) } }
    // One that comes as its toast is leaving gets a new one.
    guard entry.isParked || !isHeld(entry), entry.refresh() else { return entry.recall() }
    if !entry.isParked { sound(entry) }
  }

  /// Does nothing if there is no such notification, since it may just have expired.
  /// A toast stays for the others that have merged into it.
  package func close(_ id: UInt32, reason: CloseReason) {
    guard let entry = entries[id] else { return }
    guard entry.ids.count > 1 else { return close(entry, reason: reason) }
    part(id, from: entry)
    emit(.closed(id, reason))
  }

  package func closeAll(reason: CloseReason) {
    // Otherwise each would get a toast of its own as the one before it closed.
    for guest in presented where guest.host != nil { evict(guest) }
    for id in entries.keys.sorted() {
      if let entry = entries[id] { close(entry, reason: reason) }
    }
  }

  /// Takes in the history of an earlier run, the newest first.
  package func restore(_ records: [Record]) {
    history.restore(records)
    ids.resume(after: records.map(\.id))
  }

  /// Call when the presenter's settings have changed.
  package func followSettings() {
    presenter.watchAbsence()
    tend()
  }

  func close(_ entry: Entry, reason: CloseReason) {
    guard isOpen(entry) else { return }
    if let host = entry.host {
      evict(entry)
      _ = host.refresh()
    }
    if entry.isOnScreen { passToast(of: entry) }
    backlog.removeAll { $0 === entry }
    let outcome: AlertOutcome<ToastAnswer> = .dismissed(
      reason == .dismissed ? .cancelled : .withdrawn)
    if entry.caller !== entry.shown?.notification.caller {
      entry.caller?.finish(outcome)
    } else if let caller = entry.caller, !entry.isLeaving {
      caller.verdict = caller.verdict ?? outcome
    }
    entry.returns = false
    for guest in entry.guests { evict(guest) }
    entry.shown?.alert.dismiss()
    history.close(entry.id)
    for id in entry.ids { release(id, of: entry, reason: reason) }
  }

  func invoke(_ key: String, of entry: Entry) {
    entry.caller?.verdict = Notification.outcome(choosing: key)
    announce(key, of: entry)
    if !entry.notification.isResident { close(entry, reason: .dismissed) }
  }

  func bringBack(_ record: Record) {
    let entry = makeEntry(record.notification, id: record.id)
    (entry.isEcho, entry.count, entries[record.id]) = (true, record.count, entry)
    entry.isSummoned = true
    history.edit(record.id) { $0.isOpen = true }
    tend()
  }

  func isOpen(_ entry: Entry) -> Bool { entries[entry.id] === entry }

  private func makeEntry(_ notification: Notification, id: UInt32) -> Entry {
    arrivals += 1
    let entry = Entry(notification, id: id, order: arrivals)
    entry.onAction = { [weak self, weak entry] key in
      if let entry { self?.invoke(key, of: entry) }
    }
    entry.onClick = { [weak self, weak entry, clock = presenter.clock] in
      let seen = entry?.notification
      // A toast cannot be replaced from within its own event.
      clock.schedule(after: .zero) { [weak self, weak entry] in
        guard let self, let entry, isOpen(entry), entry.notification.title == seen?.title,
          entry.notification.actions == seen?.actions
        else { return }
        invoke(Notification.Action.defaultKey, of: entry)
      }
    }
    entry.onUpdate = { [weak self, weak entry] in
      guard let self, let entry, isOpen(entry), !entry.isEcho else { return }
      history.add(entry.notification, id: entry.id, count: entry.count, replacing: entry.id)
    }
    backlog.append(entry)
    return entry
  }

  /// A command of ours has its answer by its own line, and no window to raise.
  private func announce(_ key: String, of entry: Entry) {
    if entry.caller == nil { emit(.invoked(entry.id, key: key)) }
  }

  private func release(_ id: UInt32, of entry: Entry, reason: CloseReason) {
    entries[id] = nil
    if !entry.isEcho { emit(.closed(id, reason)) }
  }

  /// Takes one id out of a merged entry, which is left with the others.
  private func part(_ id: UInt32, from entry: Entry) {
    let recorded = entry.id
    entry.ids.removeAll { $0 == id }
    (entries[id], entry.count) = (nil, entry.count - 1)
    history.edit(recorded) { ($0.id, $0.count) = (entry.id, entry.count) }
    _ = entry.refresh()
  }

  /// The one with the same `--id` or tag, or the same bar at another value.
  private func find(replacedBy new: Notification) -> Entry? {
    if let named = find(named: new.caller?.request.options.id) { return named }
    guard new.tag != nil else {
      return (presented + backlog).first { new.moves($0.notification) && !$0.isEcho && isOpen($0) }
    }
    return entries.values.first { $0.notification.tag == new.tag && $0.notification.app == new.app }
  }

  /// One that the user has just closed or answered is no twin.
  private func find(twinOf notification: Notification) -> Entry? {
    (presented + backlog).first {
      $0.notification.repeats(notification) && !$0.isEcho && isOpen($0)
        && (!$0.isLeaving || $0.returns)
    }
  }

  func sound(_ entry: Entry) {
    entry.notification.sound.map(onSound)
    entry.notification.sound = nil
  }

  // MARK: Groups

  /// Takes `guest` out of its host's toast, to wait for a turn of its own.
  func evict(_ guest: Entry) {
    guest.host.take()?.guests.removeAll { $0 === guest }
    presented.removeAll { $0 === guest }
    putBack(guest)
    scheduleTurn()
  }

  /// Gives the rest of a group a toast with the name, and so the place, of the one that is closing.
  private func passToast(of host: Entry) {
    guard let heir = host.guests.first, let name = host.shown?.name else { return }
    (heir.host, heir.guests, host.guests) = (nil, Array(host.guests.dropFirst()), [])
    for guest in heir.guests { guest.host = heir }
    presented.removeAll { $0 === heir }
    presented.insert(heir, at: presented.firstIndex { $0 === host } ?? presented.count)
    show(heir, as: name)
  }

  // MARK: Waiting

  /// What the user has asked to see again is not held, until the next pause.
  func isHeld(_ entry: Entry) -> Bool {
    let hold = entry.notification.hold
    if entry.caller?.isStopped == true { return true }
    guard hold != false, !entry.isSummoned else { return false }
    let isOrdinary = hold == true || !entry.isCritical
    return isPaused && (isOrdinary || pausesAll)
      || isFullScreen && isOrdinary && (hold == true || !entry.notification.isGauge)
  }

  func applyHolds(isStricter: Bool = false) {
    if isStricter { for entry in entries.values { entry.isSummoned = false } }
    for entry in presented where isHeld(entry) && !entry.isLeaving {
      guard entry.staysListed else {
        entry.recall()
        continue
      }
      presented.removeAll { $0 === entry }
      putBack(entry)
      entry.shown?.alert.isHeld = true
    }
    tend()
  }

  private func putBack(_ entry: Entry) {
    backlog.insert(entry, at: backlog.firstIndex { $0.order > entry.order } ?? backlog.count)
  }

  /// The desktop's windows are watched only while there is something to hold, so that they do not
  /// wake an idle server.
  private func followFullScreen() {
    let isWanted = presenter.settings.holdsForFullScreen == true && !entries.isEmpty
    guard isWanted != (fullScreenWatch != nil) else { return }
    fullScreenWatch?.cancel()
    // The first report may come within the call, and must find a watch there.
    (fullScreenWatch, isFullScreen) = (isWanted ? AlertTimer {} : nil, false)
    guard isWanted else { return }
    fullScreenWatch = presenter.display.watchFullScreen { [weak self] in
      self?.isFullScreen = $0
      self?.applyHolds()
    }
  }

  /// Drops what is not worth keeping or has no room, and sees to it that the rest gets its turn.
  private func tend() {
    if isPaused {
      for entry in backlog where isHeld(entry) && entry.notification.isFleeting {
        close(entry, reason: .other)
      }
    }
    while backlog.count > Dispatcher.backlogLimit {
      close(backlog.first { !$0.isPressing } ?? backlog[0], reason: .other)
    }
    followFullScreen()
    scheduleTurn()
  }

  private func scheduleTurn() {
    guard !isTurnScheduled else { return }
    isTurnScheduled = true
    presenter.clock.schedule(after: .zero) { [weak self] in self?.takeTurn() }
  }

  /// The place in the backlog of the entry to show now. Dialogs come one at a time, so that they
  /// do not use up the toasts' places.
  private var next: Int? {
    let pressingLimit = Dispatcher.toastLimit + Dispatcher.criticalReserve
    let hasDialog = presented.contains(where: \.showsDialog)
    func mayShow(_ entry: Entry) -> Bool {
      let limit = pressingLimit + (entry.notification.isGauge ? Dispatcher.gaugeReserve : 0)
      return presented.count < limit && !isHeld(entry) && !entry.isLeaving
        && !(hasDialog && entry.notification.isDialog)
    }
    return backlog.firstIndex { $0.isPressing && mayShow($0) }
      ?? (presented.count < Dispatcher.toastLimit ? backlog.firstIndex(where: mayShow) : nil)
  }

  /// Shows one a turn, so that calls are answered in between.
  private func takeTurn() {
    isTurnScheduled = false
    followFullScreen()
    guard let next else {
      answerCallers()
      markLastToast()
      return onChange()
    }
    let entry = backlog.remove(at: next)
    presented.append(entry)
    open(entry) {
      if let parked = entry.shown?.alert {
        parked.isHeld = false
      } else if !join(entry) {
        show(entry)
      }
    }
    scheduleTurn()
  }

  private func open(_ entry: Entry, by work: () -> Void) {
    if let caller = entry.caller { caller.takingWarnings(work) } else { work() }
    sound(entry)
  }

  func show(_ entry: Entry, as inherited: String? = nil, isParked: Bool = false) {
    // A toast with another's name would take its place.
    let usual = "notifyd-\(entry.id)"
    let isTaken = presented.contains { $0.shown?.name == usual && !$0.isLeaving }
    let free = isTaken ? "\(usual)-\(entry.order)" : usual
    let name = entry.caller == nil ? inherited ?? free : entry.caller?.request.options.id
    entry.show(on: presenter, as: name, isParked: isParked) { [weak self] in
      self?.didEnd(entry, choosing: $0, reason: $1)
    }
    entry.shown?.alert.onWaitingChange = { [weak self] in self?.scheduleTurn() }
  }

  /// The toast furthest from the corner says how many wait behind it.
  private func markLastToast() {
    let toasts = onScreen.filter { $0.toast?.hasSender == true }
    let waiting = waitingCount
    // A volume bar may have gone ahead of the rest.
    let last = toasts.last { !$0.notification.isGauge } ?? toasts.last
    for entry in toasts { entry.toast?.showWaiting(entry === last ? waiting : 0) }
  }

  private func didEnd(_ entry: Entry, choosing key: String?, reason: CloseReason) {
    presented.removeAll { $0 === entry }
    defer { tend() }
    var closing: [Entry] = []
    // A group ends together, unless its toast is only recalled or has failed.
    let isShared = !entry.returns && key == nil && reason != .other
    for guest in entry.guests {
      let isNew = reason == .dismissed && presenter.clock.now - guest.joinedAt < Dispatcher.glance
      evict(guest)
      if isShared, !isNew { closing.append(guest) }
    }
    defer { for guest in closing { close(guest, reason: reason) } }
    guard isOpen(entry) else { return }
    if let key { announce(key, of: entry) }
    guard entry.returns else { return close(entry, reason: reason) }
    entry.returns = false
    backlog.removeAll { $0 === entry }
    putBack(entry)
  }
}
