import XAlertKit

extension Notification {
  package var toast: Toast {
    var toast = caller?.request.toast ?? sendersToast
    (toast.title, toast.message, toast.icon, toast.progress) = (title, message, shownIcon, progress)
    (toast.lifetime, toast.accent, toast.isReading) = (shownLifetime, accent, isGauge)
    toast.isMinor = urgency == .low
    for place in disabled where place < toast.buttons.count {
      toast.buttons[place].isEnabled = false
    }
    return toast
  }

  /// The time of `xalert notify` holds at any level.
  var shownLifetime: Toast.Lifetime {
    lifetime ?? (urgency == .critical && caller == nil ? .unlimited : sendersLifetime)
  }

  /// A critical toast lies over a question, and goes ahead in its stack. A rule has the last word.
  var toastLevel: AlertLevel {
    // Beneath a question its time would stand still, and it would show stale afterwards.
    if isGauge, isFleeting { return AlertLevel(AlertLevel.critical.rawValue - 1) }
    let asked = caller?.request.options.level ?? .statusBar
    return urgency == .critical ? max(asked, .critical) : asked < .critical ? asked : .statusBar
  }

  /// Whether it may share a toast with `other`. They end together, so they must have the same time.
  func groups(with other: Notification) -> Bool {
    isGroupable && other.isGroupable && (app, desktopEntry) == (other.app, other.desktopEntry)
      && (urgency, shownLifetime, accent, hold) == (
        other.urgency, other.shownLifetime, other.accent, other.hold
      )
  }

  /// About how many lines it takes in a toast.
  var lineCount: Int {
    1
      + min(
        8, message.string.split(whereSeparator: \.isNewline).reduce(0) { $0 + 1 + $1.count / 40 })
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

  /// Scripts have no program in common, though they use the same tool.
  private var isGroupable: Bool {
    caller == nil && !["", "notify-send", "dunstify"].contains(app) && urgency != .critical
      && !isDialog && !isResident && progress == nil && buttons.isEmpty
  }

  private var shownIcon: AlertIcon? {
    icon ?? (urgency == .critical && caller == nil ? .warning : nil)
  }

  /// What a toast from the bus has, and one of `xalert notify` brings itself.
  private var sendersToast: Toast {
    var toast = Toast(title, buttons: buttons.map { AlertButton($0.label) })
    (toast.sender, toast.clickLabel) = (sender, actions.first(where: \.isDefault)?.label)
    toast.isClickable = toast.clickLabel != nil
    // Without a tag it may be a download, whose name one row would cut short.
    toast.isCompact =
      progress != nil && tag != nil && body.isEmpty && buttons.isEmpty
      || isBareGauge && title.count <= 16
    return toast
  }
}
