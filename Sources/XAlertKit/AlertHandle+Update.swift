import XAlertSupport

extension AlertHandle {
  /// Shows `alert` in this one's place, whether it is open or waiting. It is an ``Alert``, a
  /// ``Toast``, a ``Prompt``, an ``AlertForm``, a ``CustomAlert`` or an ``AlertProgress``, of the type
  /// that was shown. An ``Alert`` also replaces the words and buttons around a prompt or a bar.
  ///
  /// What the user has typed, chosen and scrolled stays. A changed question starts the guard again,
  /// and a toast's time starts again.
  /// - Returns: Whether it did. It does not if the alert is ending, nor if `alert` is of another
  ///   type or is not valid, which also gives a warning.
  @discardableResult
  public func update(_ alert: some Presentable) -> Bool {
    guard let content else { return false }
    if (alert as? any AlertContent) === content { return update() }
    do {
      if try alert.presentationTraits.replace?(self) == true { return true }
      Output.warn("this alert cannot become a \(type(of: alert)); dismiss it, and show a new one")
    } catch {
      Output.warn(error)
    }
    return false
  }

  /// Follows state of your own that is not `@Observable`: runs the alert's builder again, or lays
  /// out your ``AlertContent`` again.
  /// - Returns: Whether it did. It does not if the alert is ending.
  @discardableResult
  public func update() -> Bool {
    guard let content else { return false }
    content.presentationTraits.reread?()
    refresh()
    return true
  }
}
