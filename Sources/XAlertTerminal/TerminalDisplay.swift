import XAlertCore

/// A terminal as a presenter's display. The panels keep their state and their rules, and the
/// windows here show their outlines.
package final class TerminalDisplay: AlertDisplay {
  package let defaultMode: AlertSettings.Mode = .window
  let device: any TerminalDevice
  let look: TerminalLook
  let clock: any AlertClock
  /// Whether this process leaves the terminal's session, and so can only write to it.
  let isDetached: Bool

  package init(
    device: any TerminalDevice, look: TerminalLook, clock: any AlertClock, isDetached: Bool = false
  ) {
    (self.device, self.look, self.clock, self.isDetached) = (device, look, clock, isDetached)
  }

  package func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) -> any AlertWindow {
    TerminalWindow(request, on: self, onEvent: onEvent)
  }
}

/// One way to show an outline, and to turn input into a panel's events.
@MainActor
protocol TerminalView: AnyObject {
  /// The terminal has been taken, for the first time or again.
  func start(hadTypeAhead: Bool)
  /// The panel may have changed.
  func refresh()
  func take(_ event: TerminalEvent)
  /// The terminal is about to be released.
  func stop()
}
