/// What another tool's flags ask of an alert's window.
package struct WindowHints: Sendable {
  /// Where a managed window opens, in place of the middle of its parent or monitor.
  package enum Position: Hashable, Sendable {
    /// This many pixels in from a corner of the screen.
    case corner(AlertSettings.Corner, x: Int, y: Int)
    case pointer
  }

  /// Whether the window manager should keep the user from the parent.
  package var isModal: Bool = false
  package var icon: ImageSource?
  /// The two halves of `WM_CLASS`.
  package var instanceName: String?
  package var className: String?
  package var position: Position?
  /// The panel's least height in units.
  package var height: Double?
  /// Gets the id of the alert's first window, before that shows.
  package var onWindow: (@MainActor @Sendable (UInt32) -> Void)?

  package init() {}

  var isEmpty: Bool {
    !isModal && icon == nil && instanceName == nil && className == nil && position == nil
      && height == nil && onWindow == nil
  }
}
