import XAlertKit

extension Notification {
  package var toast: Toast {
    var toast = Toast(
      title, icon: shownIcon, buttons: buttons.map { AlertButton($0.label) }, progress: progress,
      lifetime: lifetime ?? (urgency == .critical ? .unlimited : sendersLifetime))
    (toast.message, toast.sender, toast.accent) = (message, sender, accent)
    toast.clickLabel = actions.first(where: \.isDefault)?.label
    toast.isClickable = toast.clickLabel != nil
    toast.isCompact = progress != nil && tag != nil && body.isEmpty && buttons.isEmpty
    return toast
  }

  /// The key of the action that `answer` invokes.
  package func key(for answer: ToastAnswer) -> String {
    if case .button(let index) = answer { buttons[index].key } else { Action.defaultKey }
  }

  /// A dialog has a time only if a rule gave it one.
  var dialogTimeout: Duration? { if case .limited(let time) = lifetime { time } else { nil } }

  /// Return presses none of the actions, since nothing tells which of them are safe.
  func dialog(onChoice: @escaping @MainActor (_ key: String) -> Void) -> Alert {
    let choices = actions.map { action in AlertButton(action.buttonLabel) { onChoice(action.key) } }
    var alert = Alert(
      title.isEmpty ? sender.name : title, icon: shownIcon,
      buttons: choices.isEmpty ? [.ok()] : choices + [.cancel(Phrase.close.text())])
    (alert.message, alert.impliesDefaultButton) = (message, choices.isEmpty)
    return alert
  }

  private var buttons: [Action] { actions.filter { !$0.isDefault } }
  private var shownIcon: AlertIcon? { icon ?? (urgency == .critical ? .warning : nil) }
}
