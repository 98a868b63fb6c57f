import XAlertCore

/// The display of one window system, as a program drives it.
@MainActor
package protocol SystemDisplay: AlertDisplay {
  /// How many processes may wait before this one's alerts fail instead.
  var processLimit: Int? { get set }
  /// Called when the desktop goes away, after every alert has been failed.
  var onLoss: (@MainActor (AlertError) -> Void)? { get set }
  /// They are offered each key in this order, before the alert gets it.
  var keyFilters: [any KeyFilter] { get set }

  /// What it is connected to, if anything.
  var server: DisplayServer? { get }

  /// Lets overlays make way for a lock or a shell that the display cannot see.
  func follow(_ session: SessionState)

  /// Connects and loads the fonts of these `styles` now, so that the first alert need not.
  func prepare(_ styles: [TextStyle], settings: AlertSettings) throws(AlertError)

  /// The user has changed their settings. A display that is not told so itself reads them again.
  func rereadSettings()

  /// Waits until the desktop has carried out every request, as a process must before it stops.
  func sync()
}
