import XAlertCore

/// What a window system adds to a ``WindowLife``. It makes an `AlertWindow` of the two.
@MainActor
package protocol WindowSurface: AlertWindow {
  var life: WindowLife { get }
  /// Whether it knows where on the screen it belongs.
  var hasPlace: Bool { get }
  /// Whether it must stay off the screen.
  var isBarred: Bool { get }
  /// Whether a key is down, which would reach another window if this one went now.
  var holdsKeys: Bool { get }

  /// Called once, as soon as it has been made.
  func start()

  // The next three steps come again whenever a ticket, a monitor, the lock or the keyboard changes,
  // and do nothing where all is as it should be.

  /// Claims what it needs before it may show.
  func prepare()
  func putOnScreen()
  func takeOffScreen()
  /// It has been answered. Keys may still be down.
  func beginClosing()
  /// The keys are up. Returns for how long the window should stay all the same.
  func beginLingering() -> Duration
  /// Comes in place of those three while it stays.
  func linger()
  /// Removes all that is left.
  func destroy()
  /// Waits until the desktop has done so.
  func end()
}

extension WindowSurface {
  package var request: WindowRequest { life.request }
  package var settings: AlertSettings { request.options.settings }
  package var isAnimated: Bool { settings.isAnimated ?? screen.isAnimated }
  package var inputTime: Duration? { life.inputTime?() }

  package func close(_ manner: WindowClosing) { life.close(manner) }

  package func start() {}
  package func prepare() {}
  package func beginClosing() {}
  package func beginLingering() -> Duration { .zero }
  package func linger() {}
  package func destroy() { takeOffScreen() }
}
