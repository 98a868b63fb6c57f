import XAlertKit

/// A notification that has not been closed, and its toast or dialog while it has one.
@MainActor
final class Entry {
  /// Gets the action that was chosen, if any, and the reason to close with.
  typealias OnEnd = @MainActor (_ key: String?, Dispatcher.CloseReason) -> Void

  /// Of arrival.
  let order: Int
  /// Those of all that have merged into it, the oldest first. Never empty.
  var ids: [UInt32]
  var count: Int = 1
  var notification: Notification
  /// Whether it was brought back from the history. Its id has had its close signal already.
  var isEcho: Bool = false
  /// Whether the user has asked to see it since the last pause began.
  var isSummoned: Bool = false
  /// Whether it waits for another turn once its toast has gone, and is not closed.
  var returns: Bool = false
  /// Takes the actions that leave its toast up.
  var onAction: @MainActor (_ key: String) -> Void = { _ in }
  /// Called when `xalert update` has changed its notification.
  var onUpdate: @MainActor () -> Void = {}
  /// What is on the screen or on its way there, its name for `xalert press`, and what it says.
  private(set) var shown: (alert: AlertHandle, name: String?, notification: Notification)?
  private(set) var toast: AlertRequest<ToastAnswer>?
  /// The later notifications of its program that show in its toast, and for those, that entry.
  var guests: [Entry] = []
  weak var host: Entry?
  /// When it last came into its host's toast, or changed there.
  var joinedAt: Duration = .zero
  /// Takes a click that must leave the toast up for the others in it.
  var onClick: @MainActor () -> Void = {}
  private var isAtVolumeCorner: Bool = false
  private var chosenKey: String?
  /// How many toasts and dialogs it has had. Only the last one's ending counts.
  private var showings: Int = 0

  init(_ notification: Notification, id: UInt32, order: Int) {
    (self.notification, ids, self.order) = (notification, [id], order)
  }

  /// The one that hears of an action. To tell them all would open as many windows.
  var id: UInt32 { ids[ids.count - 1] }
  var isCritical: Bool { notification.urgency == .critical }
  /// Whether it goes ahead of the others in the backlog, and is the last to be dropped.
  var isPressing: Bool { isCritical || notification.isDialog || notification.isGauge }
  var caller: Caller? { notification.caller }
  /// Whether it is parked while it is held back.
  var staysListed: Bool { caller?.isFollowed == true && !notification.isDialog }
  /// Whether it has a toast though it is in the backlog: off the screen, but listed as waiting.
  var isParked: Bool { shown?.alert.isHeld == true }
  var isLeaving: Bool { shown.map { $0.alert.state ?? .closing == .closing } ?? false }
  var isOnScreen: Bool {
    host?.isOnScreen ?? (shown != nil && !isLeaving && shown?.alert.state != .waiting)
  }
  var isWaiting: Bool { host?.isWaiting ?? (isLeaving ? returns : !isOnScreen) }
  var showsDialog: Bool { shown?.notification.isDialog == true }
  /// Whether its toast cannot take the new options, and a new one with the same `--id` can have
  /// its place in the stack, as it would with no server.
  var needsSuccessor: Bool {
    toast != nil && !notification.isDialog && !fitsWindow && !isParked && !isLeaving
      && shown?.name != nil && shown?.name == caller?.request.options.id
  }

  func show(on presenter: AlertPresenter, as name: String?, isParked: Bool, onEnd: @escaping OnEnd)
  {
    showings += 1
    let (showing, predecessor) = (showings, shown?.alert)
    noteShown()
    // It goes only once its successor has its place.
    defer { predecessor?.dismiss() }
    func end(_ outcome: AlertOutcome<ToastAnswer>, key: String?) {
      guard showing == showings else { return }
      let asker = noteShown()
      (shown, self.toast, chosenKey) = (nil, nil, nil)
      // To be taken off the screen for a while is no ending.
      if !returns || asker !== caller || outcome != .dismissed(.withdrawn) {
        asker?.finish(outcome)
      }
      switch outcome {
      case .answered: onEnd(key, .dismissed)
      case .dismissed(.timeout), .dismissed(.waitedTooLong): onEnd(nil, .expired)
      case .dismissed: onEnd(nil, .dismissed)
      case .failed: onEnd(nil, .other)
      }
    }
    var options = caller?.request.options ?? AlertOptions(level: .statusBar)
    options.id = name
    guard !notification.isDialog else {
      (options.level, options.timeout) = (max(options.level, .alert), notification.dialogTimeout)
      options.settings.accent = notification.accent
      let alert = presenter.enqueue(dialog, options: options) { [self] outcome in
        switch outcome {
        case .answered: end(Notification.outcome(choosing: chosenKey), key: chosenKey)
        case .dismissed(let reason): end(.dismissed(reason), key: nil)
        case .failed(let error): end(.failed(error), key: nil)
        }
      }
      return shown = (alert, name, notification)
    }
    (options.level, options.startsHeld) = (notification.toastLevel, isParked)
    options.settings.volumeCorner =
      options.settings.volumeCorner ?? presenter.settings.volumeCorner
      ?? (notification.isBareGauge ? .bottomCenter : nil)
    isAtVolumeCorner = notification.isGauge && options.settings.volumeCorner != nil
    let toast = presenter.notify(card, options: options) { outcome in
      end(outcome, key: outcome.response.flatMap { self.shown?.notification.key(for: $0) })
    }
    (shown, self.toast) = ((toast, name, notification), toast)
  }

  /// Puts the notification as it is now into its toast or dialog. Returns whether it could.
  func refresh() -> Bool {
    if let host { return host.refresh() }
    guard let shown, shown.notification.isDialog == notification.isDialog, fitsWindow,
      toast?.update(card) ?? shown.alert.update(dialog)
    else { return false }
    noteShown()
    if toast == nil { shown.alert.renew(timeout: notification.dialogTimeout) }
    self.shown?.notification = notification
    return true
  }

  /// Takes it off the screen, to show it again later.
  func recall() {
    guard let shown else { return }
    returns = true
    shown.alert.dismiss()
  }

  /// A toast's level and place are fixed. One that is in view may keep its place when it becomes a
  /// volume bar, but none may go on waiting.
  private var fitsWindow: Bool {
    if toast != nil, let old = shown?.notification {
      let mustMove = isAtVolumeCorner && !notification.isGauge
      let mustShow = notification.isGauge && !old.isGauge && !isOnScreen
      if old.toastLevel != notification.toastLevel || mustMove || mustShow { return false }
    }
    guard let caller, let former = shown?.notification.caller else {
      return caller === shown?.notification.caller
    }
    return caller.fitsWindow(of: former)
  }

  /// Brings up to date the command whose toast is showing, and returns it.
  @discardableResult
  private func noteShown() -> Caller? {
    let asker = shown?.notification.caller
    if shown?.alert.wasShown == true { asker?.wasShown = true }
    return asker
  }

  private var dialog: Alert { notification.dialog { [weak self] in self?.chosenKey = $0 } }

  private var card: Toast {
    var card = notification.toast
    card.sender?.count = count
    card.sender?.waiting = toast?.waiting ?? 0
    card.onUpdate = { [weak self] in
      self?.notification.follow($0)
      self?.onUpdate()
    }
    card.sections = guests.map(\.section)
    if !guests.isEmpty { card.onAnswer = { [weak self] _ in self?.onClick() } }
    guard notification.isResident else { return card }
    card.onAnswer = { [weak self, notification] in self?.onAction(notification.key(for: $0)) }
    return card
  }

  private var section: Toast.Section {
    let own = notification.toast
    var section = Toast.Section(
      id: "notification-\(id)", title: own.title + (count > 1 ? " ×\(count)" : ""),
      message: own.message, icon: own.icon)
    if own.isClickable { section.onClick = { [weak self] in self?.onClick() } }
    return section
  }
}
