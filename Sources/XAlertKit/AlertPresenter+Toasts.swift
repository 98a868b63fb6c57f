extension AlertPresenter {
  /// Shows `toast` in a corner, at once if there is room. It holds up no other alert.
  ///
  /// - Parameters:
  ///   - toast: What to show.
  ///   - id: A name for `xalert press` and `dismiss`. On an X display the toast takes the place of
  ///     any with the same id, in any process, and that one ends as withdrawn.
  ///   - settings: Overrides of the presenter's settings.
  ///   - completion: Called once, when the toast has gone.
  @discardableResult
  public func notify(
    _ toast: Toast, id: String? = nil, settings: AlertSettings = AlertSettings(),
    completion: @escaping @MainActor (AlertOutcome<ToastAnswer>) -> Void = { _ in }
  ) -> AlertRequest<ToastAnswer> {
    let options = AlertOptions(level: .statusBar, id: id, settings: settings)
    return notify(toast, options: options, completion: completion)
  }

  package func notify(
    _ toast: Toast, options: AlertOptions,
    completion: @escaping @MainActor (AlertOutcome<ToastAnswer>) -> Void
  ) -> AlertRequest<ToastAnswer> {
    var options = options
    options.settings = options.settings.over(settings)
    return enqueue(toast, options: options.showing(toast), completion: completion)
  }
}

/// What the notification server asks of a toast that is showing.
extension AlertRequest<ToastAnswer> {
  private var card: ToastCard? { content as? ToastCard }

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
    refresh()
  }
}
