import XAlertCore

/// How a panel takes its caller's changes, at most once a frame.
extension Panel {
  /// The alert with every update so far, whether or not it shows yet.
  var latest: Alert { pending?.alert ?? alert }

  /// Shows `alert` from the next frame on, and keeps what the user has typed, chosen and scrolled.
  /// Until then input goes to what is on the screen. A bar stays, since callers cannot give one.
  package func update(to alert: Alert) throws(AlertError) {
    guard latest.command == nil else { throw refusal("an approval cannot change; ask anew") }
    try alert.validate()
    var next = alert
    next.readMarkdown()
    next.keepDisabling(of: latest)
    next.progress = alert.progress ?? (isReport ? latest.progress : nil)
    schedule(next, isOnlyBar: false)
  }

  package func replace(with alert: Alert) throws(AlertError) {
    guard let report else { return try update(to: alert) }
    try alert.validate()
    report.alert = alert
  }

  /// An update after which presses mean something else.
  func update(to edition: Edition<Response>) throws(AlertError) {
    try update(to: edition.alert)
    nextRespond = edition.respond
  }

  /// An update of the bar of an alert that has one. It may change at any rate, and needs no layout.
  func update(to progress: Alert.Progress) {
    var next = latest
    next.progress = progress
    schedule(next, isOnlyBar: pending?.isOnlyBar ?? true)
  }

  package func apply(_ change: AlertChange) throws(AlertError) {
    var next = latest
    try next.apply(change)
    try next.validate()
    try Alert.checkLength(of: Array(change.errors.values))
    let errors = try next.identified(change.errors)
    pending = (next, false)
    takeUpdate()
    flow.state.show(errors)
    _ = followForm()
    applyRules()
    didApply(change)
  }

  func schedule(_ next: Alert, isOnlyBar: Bool) {
    pending = (next, isOnlyBar)
    wakeForUpdate()
  }

  func wakeForUpdate() {
    if let context { context.wake(after: max(.zero, nextUpdate - context.now)) }
  }

  func readMarkdown() {
    guard case var next = latest, next.unreadMarkdown != nil else { return }
    next.readMarkdown()
    pending = (next, false)
  }

  @discardableResult
  func takeUpdate() -> Reaction {
    guard let (next, isOnlyBar) = pending, let context else { return .ignored }
    (alert, pending, nextUpdate) = (next, nil, context.now + Panel.frameTime)
    respond = nextRespond.take() ?? respond
    if isOnlyBar {
      shown = page
    } else {
      updateForm()
      updateBlocks()
    }
    let hasGrown = alert.progress.flatMap { blocks.progress?.update(to: $0, at: context.now) }
    for guest in blocks.guests { _ = guest.notify(of: .attached, in: context) }
    return isOnlyBar && hasGrown != true ? .redraw : .relayout
  }

  /// Shows at once what the composer makes of the user's edits. Returns whether there was anything.
  func followComposer() -> Bool {
    guard let edition = composer?.edition(for: form.edits), (try? update(to: edition)) != nil else {
      return false
    }
    let actions = shown.actions
    takeUpdate()
    if shown.actions != actions { context?.restartGuard() }
    return true
  }

  /// The next update makes these fields afresh.
  func forgetFields(_ ids: [String]) { blocks.form.forget(ids) }
}
