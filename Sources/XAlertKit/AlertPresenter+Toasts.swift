extension AlertPresenter {
  /// Shows `toast` in a corner, at once if there is room. It holds up no other alert.
  ///
  /// - Parameters:
  ///   - toast: What to show.
  ///   - id: A name for `xalert press` and `dismiss`. On an X display the toast takes the place of
  ///     any with the same id, in any process, and that one ends as withdrawn.
  ///   - settings: Overrides of the presenter's settings.
  ///   - completion: Called once, when the toast has gone.
  /// - Returns: A handle that changes or withdraws the toast.
  @discardableResult
  public func notify(
    _ toast: Toast, id: String? = nil, settings: AlertSettings = AlertSettings(),
    completion: @escaping @MainActor (AlertOutcome<ToastAnswer>) -> Void = { _ in }
  ) -> ToastHandle {
    let options = AlertOptions(level: .statusBar, id: id, settings: settings)
    return notify(toast, options: options, completion: completion)
  }

  package func notify(
    _ toast: Toast, options: AlertOptions,
    completion: @escaping @MainActor (AlertOutcome<ToastAnswer>) -> Void
  ) -> ToastHandle {
    var options = options
    options.settings = options.settings.over(settings)
    options = options.showing(toast)
    let card = try? ToastCard(toast)
    // A toast that is not valid goes in as it is, to end as failed like any other alert.
    let alert =
      card.map { enqueue($0, options: options, completion: completion) }
      ?? enqueue(toast, options: options, completion: completion)
    return ToastHandle(alert: alert, card: card, settings: options.settings)
  }
}

/// Refers to one toast. Dropping it leaves the toast up.
@MainActor
public struct ToastHandle {
  package let alert: AlertHandle
  fileprivate let card: ToastCard?
  fileprivate let settings: AlertSettings

  /// Where the toast is in its life, or `nil` once it has gone.
  public var state: AlertState? { alert.state }

  /// Shows `toast` in this one's place, and starts its time again.
  /// - Returns: Whether it did. It does not if the toast is ending, or `toast` is past a limit.
  @discardableResult
  public func update(_ toast: Toast) -> Bool {
    guard let card, let state, state != .closing, (try? card.update(to: toast)) != nil else {
      return false
    }
    alert.renew(timeout: toast.timeout(with: settings))
    return true
  }

  package var isUrgent: Bool { settings.isUrgent }
  /// Whether it has the line that says who sent it and how many others are `waiting`.
  package var hasSender: Bool {
    card.map { $0.toast.sender != nil && !$0.toast.isCompact } ?? false
  }
  package var waiting: Int { card?.toast.sender?.waiting ?? 0 }

  /// Changes `waiting`. The toast's time runs on.
  package func showWaiting(_ count: Int) {
    guard var toast = card?.toast, waiting != count else { return }
    toast.sender?.waiting = count
    try? card?.update(to: toast)
    alert.refresh()
  }

  /// Withdraws the toast. Does nothing if it is already ending.
  public func dismiss() { alert.dismiss() }
}
