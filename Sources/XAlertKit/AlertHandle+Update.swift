import XAlertSupport

extension AlertHandle {
  /// Shows `alert` in this one's place, whether it is open or waiting. What the user has typed, chosen
  /// and scrolled stays, in the fields that keep their ids. A changed question starts the guard again.
  /// - Returns: Whether it did. It does not if the alert is ending or is content of your own, nor
  ///   if `alert` is not valid, which also gives a warning.
  @discardableResult
  public func update(_ alert: Alert) -> Bool {
    guard let panel = content as? any AlertShowing else { return false }
    do {
      try panel.update(to: alert)
      return true
    } catch {
      Output.warn(error)
      return false
    }
  }
}
