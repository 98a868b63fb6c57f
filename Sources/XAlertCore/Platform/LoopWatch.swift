/// Frees all that a presenter holds on its desktop, from any thread, by hanging up. The display
/// then reports that it is lost.
package typealias HangUp = @Sendable () -> Void

/// Watches an event loop that is not ours from another thread, and hangs up if it stands still.
@MainActor
package protocol LoopWatch: AnyObject {
  /// Set when it hangs up, and cleared by the presenter that has recovered.
  var hasHungUp: Bool { get set }
  /// Watches from now on, or with `nil` no longer.
  func watch(_ hangUp: HangUp?)
}
