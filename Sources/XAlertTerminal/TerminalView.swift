import XAlertCore

/// One way to show an outline, and to turn input into a panel's events.
@MainActor
class TerminalView {
  unowned let window: TerminalWindow

  init(in window: TerminalWindow) {
    self.window = window
  }

  final var look: TerminalLook { window.display.look }
  final var clock: any AlertClock { window.display.clock }
  final var device: any TerminalDevice { window.display.device }

  /// The terminal has been taken, for the first time or again.
  func start(hadTypeAhead: Bool) { refresh() }
  /// The panel may have changed.
  func refresh() {}
  func take(_ event: TerminalEvent) {}
  /// The terminal is about to be released.
  func stop() {}
  /// The alert has ended, and the terminal is released. What it writes now stays.
  func leave() {}
}
