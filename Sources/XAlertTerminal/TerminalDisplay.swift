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
