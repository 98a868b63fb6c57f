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
  /// Whether it waits for another turn once its toast has gone, and is not closed.
  var returns: Bool = false
  /// Takes the actions that leave its toast up.
  var onAction: @MainActor (_ key: String) -> Void = { _ in }
  /// What is on the screen or on its way there, its name for `xalert press`, and what it says.
  private(set) var shown: (alert: AlertHandle, name: String, notification: Notification)?
  private(set) var toast: ToastHandle?
  private var chosenKey: String?

  init(_ notification: Notification, id: UInt32, order: Int) {
    (self.notification, ids, self.order) = (notification, [id], order)
  }

  /// The one that hears of an action. To tell them all would open as many windows.
  var id: UInt32 { ids[ids.count - 1] }
  var isCritical: Bool { notification.urgency == .critical }
  /// Whether it goes ahead of the others in the backlog, and is the last to be dropped.
  var isPressing: Bool { isCritical || notification.isDialog }
  var isLeaving: Bool { shown.map { $0.alert.state ?? .closing == .closing } ?? false }
  var isOnScreen: Bool { shown != nil && !isLeaving && shown?.alert.state != .waiting }
  var isWaiting: Bool { isLeaving ? returns : !isOnScreen }

  func show(on presenter: AlertPresenter, as name: String, onEnd: @escaping OnEnd) {
    func end<Answer>(_ outcome: AlertOutcome<Answer>, key: String?) {
      (shown, self.toast, chosenKey) = (nil, nil, nil)
      switch outcome {
      case .answered: onEnd(key, .dismissed)
      case .dismissed(let reason): onEnd(nil, reason == .timeout ? .expired : .dismissed)
      case .failed: onEnd(nil, .other)
      }
    }
    var settings = AlertSettings()
    guard !notification.isDialog else {
      settings.accent = notification.accent
      let options = AlertOptions(id: name, timeout: notification.dialogTimeout, settings: settings)
      let alert = presenter.enqueue(dialog, options: options) { end($0, key: self.chosenKey) }
      return shown = (alert, name, notification)
    }
    settings.isUrgent = isCritical
    let toast = presenter.notify(card, id: name, settings: settings) { outcome in
      end(outcome, key: outcome.response.flatMap { self.shown?.notification.key(for: $0) })
    }
    (shown, self.toast) = ((toast.alert, name, notification), toast)
  }

  /// Puts the notification as it is now into its toast or dialog. Returns whether it could.
  func refresh() -> Bool {
    guard let shown, shown.notification.isDialog == notification.isDialog,
      toast?.update(card) ?? shown.alert.update(dialog)
    else { return false }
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

  private var dialog: Alert { notification.dialog { [weak self] in self?.chosenKey = $0 } }

  private var card: Toast {
    var card = notification.toast
    card.sender?.count = count
    card.sender?.waiting = toast?.waiting ?? 0
    guard notification.isResident else { return card }
    card.onAnswer = { [weak self, notification] in self?.onAction(notification.key(for: $0)) }
    return card
  }
}
