import XAlertKit

extension Notification {
  package var toast: Toast {
    var toast = caller?.request.toast ?? sendersToast
    (toast.title, toast.message, toast.icon, toast.progress) = (title, message, shownIcon, progress)
    (toast.lifetime, toast.accent, toast.isReading) = (shownLifetime, accent, isGauge)
    for place in disabled where place < toast.buttons.count {
      toast.buttons[place].isEnabled = false
    }
    return toast
  }

  /// The time of `xalert notify` holds at any level.
  var shownLifetime: Toast.Lifetime {
    lifetime ?? (urgency == .critical && caller == nil ? .unlimited : sendersLifetime)
  }

  var enabledActions: [Action] {
    actions.filter(\.isDefault)
      + buttons.indices.filter { !disabled.contains($0) }.map { buttons[$0] }
  }

  /// What a command of ours hears when the user chooses the action with this key, or none.
  static func outcome(choosing key: String?) -> AlertOutcome<ToastAnswer> {
    guard let key else { return .dismissed(.cancelled) }
    return .answered(Int(key).map(ToastAnswer.button) ?? .click)
  }

  /// The key of the action that `answer` invokes.
  package func key(for answer: ToastAnswer) -> String {
    if case .button(let index) = answer { buttons[index].key } else { Action.defaultKey }
  }

  /// A dialog has a time only if a rule gave it one.
  var dialogTimeout: Duration? { if case .limited(let time) = lifetime { time } else { nil } }

  /// Return presses none of the actions, since nothing tells which of them are safe.
  func dialog(onChoice: @escaping @MainActor (_ key: String) -> Void) -> Alert {
    let choices = enabledActions.map { action in
      AlertButton(action.buttonLabel) { onChoice(action.key) }
    }
    var alert = Alert(
      title.isEmpty ? sender.name : title, icon: shownIcon,
      buttons: choices.isEmpty ? [.ok()] : choices + [.cancel(Phrase.close.text())])
    (alert.message, alert.impliesDefaultButton) = (message.linkingAddresses, choices.isEmpty)
    return alert
  }

  private var buttons: [Action] { actions.filter { !$0.isDefault } }

  private var shownIcon: AlertIcon? {
    icon ?? (urgency == .critical && caller == nil ? .warning : nil)
  }

  /// What a toast from the bus has, and one of `xalert notify` brings itself.
  private var sendersToast: Toast {
    var toast = Toast(title, buttons: buttons.map { AlertButton($0.label) })
    (toast.sender, toast.clickLabel) = (sender, actions.first(where: \.isDefault)?.label)
    toast.isClickable = toast.clickLabel != nil
    toast.isCompact = progress != nil && tag != nil && body.isEmpty && buttons.isEmpty
    return toast
  }
}
