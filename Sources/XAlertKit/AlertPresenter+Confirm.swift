import XAlertSupport

extension AlertPresenter {
  /// Asks a question in one call.
  ///
  /// `onOK` runs only if the user presses OK. Every other ending runs `onCancel`, a failure too.
  /// If `isDestructive`, OK is red, Return does not press it, and there is always a Cancel.
  /// Otherwise the alert has one button, unless given a `cancel` label.
  @discardableResult
  public func confirm(
    _ title: String, message: String = "", icon: AlertIcon? = nil, ok: String? = nil,
    cancel: String? = nil, isDestructive: Bool = false, options: AlertOptions = AlertOptions(),
    onOK: @escaping @MainActor () -> Void = {}, onCancel: @escaping @MainActor () -> Void = {}
  ) -> AlertRequest<AlertAnswer> {
    var accept = AlertButton.ok(ok)
    if isDestructive { accept.role = .destructive }
    let buttons = cancel != nil || isDestructive ? [.cancel(cancel), accept] : [accept]
    return enqueue(Alert(title, message: message, icon: icon, buttons: buttons), options: options) {
      outcome in
      outcome.response?.isAccepted == true ? onOK() : onCancel()
    }
  }

  /// Asks a question, and returns whether the user pressed OK.
  ///
  /// Every other ending gives `false`: Cancel, a timeout, a cancelled task, and a failure, which is
  /// also reported as a warning. If `isDestructive`, OK is red and Return does not press it.
  public func confirmed(
    _ title: String, message: String = "", icon: AlertIcon? = nil, ok: String? = nil,
    cancel: String? = nil, isDestructive: Bool = false, options: AlertOptions = AlertOptions()
  ) async -> Bool {
    var accept = AlertButton.ok(ok)
    if isDestructive { accept.role = .destructive }
    let alert = Alert(title, message: message, icon: icon, buttons: [.cancel(cancel), accept])
    let outcome = await response(to: alert, options: options)
    if case .failed(let error) = outcome { Output.warn(error) }
    return outcome.response?.isAccepted == true
  }
}
