/// The state of a window that only its display knows.
package struct WindowStatus: Hashable, Sendable {
  /// Whether the user can see a window.
  package enum Visibility: Sendable {
    case visible
    /// It is behind a screen lock or another alert, or is minimised.
    case hidden
    /// The screen has no room for it yet.
    case waiting
  }

  /// How sure a display is that nothing it cannot see hides a visible window.
  package enum Certainty: Comparable, Sendable {
    /// Nothing shows that the window was ever seen.
    case unproven
    /// Another program has the keyboard, and may be a locker with no window of its own.
    case likely
    case sure
  }

  package var visibility: Visibility = .visible
  package var hasKeyboard: Bool = false
  package var isCapsLockOn: Bool = false
  /// See ``AlertContext/keyboardLayout``.
  package var keyboardLayout: String?
  /// Whether the timeout should stand still, as it does for a toast under the pointer.
  package var holdsTime: Bool = false
  /// Whether the alert before this one left its backdrop up.
  package var inheritsBackdrop: Bool = false
  /// The panel's place among other windows, once the display knows it.
  package var placement: Placement?
  package var certainty: Certainty = .sure
  /// Whether a hotkey was still down as it opened, or a launcher had only just started it.
  package var isCalledFor: Bool = false
  /// When a key was last used before the window got the keyboard, if the display can tell.
  package var lastKeyElsewhere: Duration?
  /// The last time that another program took the keyboard, until the window won it back.
  package var keyboardGap: ClosedRange<Duration>?
  /// Whether the window has only just asked for the keyboard, so that its lack means nothing yet.
  package var expectsKeyboard: Bool = false
  /// `false` where a lock may be what hides it, and `nil` for the moment that it takes to find out.
  package var isDrawn: Bool? = true
  /// Whether the display learns that the window is hidden only when it is asked to catch up.
  package var needsAudits: Bool = false
  /// Whether the display's own input method serves the window, and sends what is composed as input.
  package var hasInputMethod: Bool = false
  /// Whether another program shows the alert for us, and has given no sign that it was seen.
  package var isTakenOnTrust: Bool = false
  /// Whether a window that is lent is still on its way to this panel.
  package var isEasing: Bool = false

  /// A visible window without the keyboard.
  package init() {}

  package var isInView: Bool {
    visibility == .visible && isDrawn != false && placement?.isCovered != true
  }
}
