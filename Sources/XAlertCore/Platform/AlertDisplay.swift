/// A screen that the presenter opens windows on.
@MainActor
package protocol AlertDisplay: AnyObject {
  /// The mode of alerts whose settings name none.
  var defaultMode: AlertSettings.Mode { get }
  /// Whether an overlay would get the keys here. If not, each becomes an ordinary window.
  var allowsOverlays: Bool { get }
  /// What it is connected to, if anything.
  var server: DisplayServer? { get }

  /// Is told of an alert that comes while the presenter has no other, before it joins.
  func expect(_ options: AlertOptions)

  /// Connects, unless connected already. Returns the queue that it shares with other presenters.
  func join(as member: any SharedQueueMember) throws(AlertError) -> (any SharedQueue)?

  /// Makes the single-use window of one alert. It appears with its first pose.
  /// `onEvent` is never called from within a call to the display or to the window.
  func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow

  /// Reports `true` once there has been no input for `time`, and `false` at the next input, until
  /// the result is cancelled. It must not poll. If the user is away already, it may say so at once.
  func watchIdleness(after time: Duration, onChange: @escaping @MainActor (Bool) -> Void)
    -> AlertTimer?

  /// Reports whether a full-screen window has the focus, until the result is cancelled.
  /// If one has it already, that is reported before the call returns.
  func watchFullScreen(onChange: @escaping @MainActor (Bool) -> Void) -> AlertTimer?

  /// A token with which another program may take the focus, for an answer that was just given.
  func makeActivationToken() -> String?

  /// Lets overlays make way for a lock or a shell that the display cannot see.
  func follow(_ session: SessionState)

  /// Connects and loads the fonts of these `styles` now, so that the first alert need not.
  func prepare(_ styles: [TextStyle], settings: AlertSettings) throws(AlertError)

  /// The user has changed their settings. A display that is not told so itself reads them again.
  func rereadSettings()

  /// Waits until the desktop has carried out every request, as a process must before it stops.
  func sync()
  /// The way to end its present connection from another thread.
  func makeHangUp() -> HangUp?
}

/// The defaults are those of a display that is nobody else's, and knows nothing of its user.
extension AlertDisplay {
  package var allowsOverlays: Bool { true }
  package var server: DisplayServer? { nil }
  package func expect(_ options: AlertOptions) {}
  package func follow(_ session: SessionState) {}
  package func prepare(_ styles: [TextStyle], settings: AlertSettings) {}
  package func rereadSettings() {}
  package func sync() {}
  package func makeHangUp() -> HangUp? { nil }
  package func join(as member: any SharedQueueMember) -> (any SharedQueue)? { nil }
  package func watchFullScreen(onChange: @escaping @MainActor (Bool) -> Void) -> AlertTimer? { nil }
  package func makeActivationToken() -> String? { nil }

  package func watchIdleness(after time: Duration, onChange: @escaping @MainActor (Bool) -> Void)
    -> AlertTimer?
  { nil }
}

/// What a display needs to know to make a window.
package struct WindowRequest: Sendable {
  /// The alert's number within its presenter.
  package let serial: Int
  package let mode: AlertSettings.Mode
  package let options: AlertOptions
  /// The name that the window starts with.
  package let title: String
  /// See ``AlertSummary/isSensitive``.
  package let isSensitive: Bool
  /// Whether the window opens with no other alert above it.
  package let isTop: Bool
  /// Whether it matters that the user called for it. See ``WindowStatus/isCalledFor``.
  package let mayBeSummoned: Bool
}
