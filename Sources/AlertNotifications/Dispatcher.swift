import XAlertKit

/// Decides which notifications show, wait or close. It knows nothing of the bus.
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

  /// A notification that has not been closed.
  private final class Entry {
    var id: UInt32
    var notification: Notification
    /// Its toast, and what that says.
    var shown: (handle: ToastHandle, notification: Notification)?
    /// Whether it waits for another turn once its toast has gone, and is not closed.
    var returns: Bool = false

    init(id: UInt32, _ notification: Notification) {
      self.id = id
      self.notification = notification
    }

    var isCritical: Bool { notification.urgency == .critical }
  }

  /// How many toasts exist at once, on the screen or waiting for room. Each holds its pixels.
  package static let toastLimit: Int = 24
  /// How many more there may be, if they are critical.
  private static let criticalReserve: Int = 8
  /// How many notifications wait behind those. Past it, the oldest is closed unseen.
  package static let backlogLimit: Int = 100

  package private(set) var history: History = History()
  package private(set) var isPaused: Bool = false
  private let presenter: AlertPresenter
  private let emit: @MainActor (Signal) -> Void
  private var entries: [UInt32: Entry] = [:]
  private var backlog: [Entry] = []
  private var toastCount: Int = 0
  private var lastID: UInt32 = 0
  private var isTurnScheduled: Bool = false

  package init(presenter: AlertPresenter, emit: @escaping @MainActor (Signal) -> Void) {
    self.presenter = presenter
    self.emit = emit
  }

  /// How many notifications have not been closed.
  package var openCount: Int { entries.count }

  /// Gives `reply` the notification's id, before any signal about it.
  package func post(_ notification: Notification, reply: (UInt32) -> Void) {
    let id = notification.replaces == 0 ? makeID() : notification.replaces
    reply(id)
    let old = entries[id] ?? notification.tag.flatMap { find(tagged: $0, by: notification.app) }
    history.add(notification, id: id, replacing: old?.id ?? id)
    let entry = old ?? Entry(id: id, notification)
    if entry.id != id {
      entries[entry.id] = nil
      emit(.closed(entry.id, .other))
    }
    (entry.id, entry.notification, entries[id]) = (id, notification, entry)
    if old == nil { backlog.append(entry) } else { refresh(entry) }
    tendBacklog()
  }

  /// Does nothing if there is no such notification, since it may just have expired.
  package func close(_ id: UInt32, reason: CloseReason) {
    guard let entry = entries.removeValue(forKey: id) else { return }
    backlog.removeAll { $0 === entry }
    entry.shown?.handle.dismiss()
    emit(.closed(id, reason))
  }

  package func closeAll(reason: CloseReason) {
    for id in entries.keys.sorted() { close(id, reason: reason) }
  }

  /// While paused, only critical notifications show. The others wait, those on the screen too.
  package func setPaused(_ isPaused: Bool) {
    self.isPaused = isPaused
    for entry in entries.values where isHeld(entry) { recall(entry) }
    tendBacklog()
  }

  private func makeID() -> UInt32 {
    repeat { lastID &+= 1 } while lastID == 0 || entries[lastID] != nil
    return lastID
  }

  private func find(tagged tag: String, by app: String) -> Entry? {
    entries.values.first { $0.notification.tag == tag && $0.notification.app == app }
  }

  private func isHeld(_ entry: Entry) -> Bool { isPaused && !entry.isCritical }

  private func recall(_ entry: Entry) {
    guard let handle = entry.shown?.handle, let state = handle.state, state != .closing else {
      return
    }
    entry.returns = true
    handle.dismiss()
  }

  /// Puts a replacement into its toast. One that comes as the toast is leaving gets a new one.
  private func refresh(_ entry: Entry) {
    guard let handle = entry.shown?.handle else { return }
    if !isHeld(entry), handle.update(toast(for: entry)) {
      entry.shown = (handle, entry.notification)
    } else {
      entry.returns = true
      handle.dismiss()
    }
  }

  private func toast(for entry: Entry) -> Toast {
    let notification = entry.notification
    var toast = notification.toast
    guard notification.isResident else { return toast }
    toast.onAnswer = { [weak self, weak entry] answer in
      if let entry { self?.emit(.invoked(entry.id, key: notification.key(for: answer))) }
    }
    return toast
  }

  /// Drops what is not worth keeping or has no room, and sees to it that the rest gets its turn.
  private func tendBacklog() {
    if isPaused {
      for entry in backlog where isHeld(entry) && entry.notification.isTransient {
        close(entry.id, reason: .other)
      }
    }
    while backlog.count > Dispatcher.backlogLimit {
      close((backlog.first { !$0.isCritical } ?? backlog[0]).id, reason: .other)
    }
    guard !isTurnScheduled, next != nil else { return }
    isTurnScheduled = true
    presenter.clock.schedule(after: .zero) { [weak self] in self?.showNext() }
  }

  /// The place in the backlog of the entry to show now.
  private var next: Int? {
    guard toastCount < Dispatcher.toastLimit + Dispatcher.criticalReserve else { return nil }
    return backlog.firstIndex(where: \.isCritical)
      ?? (isPaused || toastCount >= Dispatcher.toastLimit ? nil : backlog.indices.first)
  }

  /// One a turn, so that calls are answered in between.
  private func showNext() {
    isTurnScheduled = false
    guard let next else { return }
    let entry = backlog.remove(at: next)
    var settings = AlertSettings()
    settings.isUrgent = entry.isCritical
    toastCount += 1
    let handle = presenter.notify(toast(for: entry), id: "notifyd-\(entry.id)", settings: settings)
    { [weak self] in self?.toastDidEnd(of: entry, with: $0) }
    entry.shown = (handle, entry.notification)
    tendBacklog()
  }

  private func toastDidEnd(of entry: Entry, with outcome: AlertOutcome<ToastAnswer>) {
    let (shown, returns) = (entry.shown?.notification, entry.returns)
    (entry.shown, entry.returns) = (nil, false)
    toastCount -= 1
    defer { tendBacklog() }
    guard entries[entry.id] === entry else { return }
    if let answer = outcome.response, let shown {
      emit(.invoked(entry.id, key: shown.key(for: answer)))
    }
    switch outcome {
    case _ where returns:
      backlog.insert(entry, at: backlog.firstIndex { $0.id > entry.id } ?? backlog.count)
    case .dismissed(.timeout): close(entry.id, reason: .expired)
    case .answered, .dismissed: close(entry.id, reason: .dismissed)
    case .failed: close(entry.id, reason: .other)
    }
  }
}
