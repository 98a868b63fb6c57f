/// A screen that the presenter opens windows on.
@MainActor
public protocol AlertDisplay: AnyObject {
  /// The mode of alerts whose settings name none.
  var defaultMode: AlertSettings.Mode { get }

  /// Makes the single-use window of one alert. It appears with its first pose.
  /// `onEvent` is never called from within a call to the display or to the window.
  func makeWindow(
    for request: WindowRequest, onEvent: @escaping @MainActor (WindowEvent) -> Void
  ) throws(AlertError) -> any AlertWindow
}

/// What a display needs to know to make a window.
public struct WindowRequest: Sendable {
  /// The alert's number within its presenter.
  public let serial: Int
  public let mode: AlertSettings.Mode
  public let options: AlertOptions
  /// The name that the window starts with.
  public let title: String
  /// See ``AlertSummary/isSensitive``.
  public let isSensitive: Bool
  /// Whether the window opens with no other alert above it.
  public let isTop: Bool
}

/// The window of one alert. Points are in units from the corner of the panel at rest.
@MainActor
public protocol AlertWindow: AnyObject {
  /// The monitor that it is on. ``WindowEvent/screenChanged`` tells of a change.
  var screen: AlertScreen { get }
  /// Whether it is seen and has the keyboard. ``WindowEvent/statusChanged`` tells of a change.
  var status: WindowStatus { get }

  /// Renders the panel. The next pose puts it on the screen.
  func paint(_ panel: PanelDrawing)

  /// Shows the panel as last painted.
  func show(_ pose: Pose)

  /// Takes or gives up the keyboard, as the alert is uncovered or covered.
  func setTop(_ isTop: Bool)

  /// Where a part of the panel is, in the screen's pixels.
  func screenFrame(of rect: Rect) -> Rect

  /// Offers `text` to other programs.
  func copy(_ text: String, to clipboard: Clipboard)
  /// Asks for the clipboard's text, which comes later as ``AlertEvent/pasted(_:)``.
  func paste(from clipboard: Clipboard)
  /// Hands an address to the desktop's program for it.
  func open(link: String)

  /// Removes the window, and sends ``WindowEvent/closed`` once the keyboard is free.
  func close(_ manner: WindowClosing)
}

/// How a window goes.
public enum WindowClosing: Sendable {
  /// It waits for held keys to come up, so that they do not reach the window beneath.
  case normally
  /// As `normally`, but the backdrop stays until the next alert replaces it.
  case handingOver
  /// It is gone when the call returns, and sends no event.
  case immediately
}

/// News from a window.
public enum WindowEvent: Sendable {
  /// What the user did, for the content.
  case input(AlertEvent)
  /// ``AlertWindow/status`` has changed.
  case statusChanged
  /// ``AlertWindow/screen`` has changed.
  case screenChanged
  /// The window was destroyed from outside.
  case failed(AlertError)
  /// ``AlertWindow/close(_:)`` has finished.
  case closed
}

/// The state of a window that only its display knows.
public struct WindowStatus: Hashable, Sendable {
  /// Whether the user can see a window.
  public enum Visibility: Sendable {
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

  public var visibility: Visibility = .visible
  public var hasKeyboard: Bool = false
  public var isCapsLockOn: Bool = false
  /// See ``AlertContext/keyboardLayout``.
  public var keyboardLayout: String?
  /// Whether the timeout should stand still, as it does for a toast under the pointer.
  public var holdsTime: Bool = false
  /// Whether the alert before this one left its backdrop up.
  public var inheritsBackdrop: Bool = false
  /// The panel's place among other windows, once the display knows it.
  package var placement: Placement?
  package var certainty: Certainty = .sure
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
  /// Whether the display's own input method serves the window, which is a ``ComposingWindow``.
  package var hasInputMethod: Bool = false
  /// Whether another program shows the alert for us, and has given no sign that it was seen.
  package var isTakenOnTrust: Bool = false

  /// A visible window without the keyboard.
  public init() {}

  package var isInView: Bool {
    visibility == .visible && isDrawn != false && placement?.isCovered != true
  }
}

/// A window whose events may arrive late, and which knows when they really happened.
@MainActor
package protocol TimedWindow: AlertWindow {
  /// When the user made the input that is being delivered, on the presenter's clock.
  var inputTime: Duration { get }

  /// Delivers all that has happened so far, and then calls `done`.
  func catchUp(_ done: @escaping @MainActor () -> Void)
}

/// A window whose keys pass a ``KeyFilter`` first.
@MainActor
package protocol FilteredWindow: TimedWindow {
  /// Called for each press that a filter consumed, with what the key would have typed.
  var onConsumedKey: (@MainActor (_ text: String) -> Void)? { get set }
}

/// A window whose display may bring an input method, which sends it what is composed as input.
@MainActor
package protocol ComposingWindow: FilteredWindow {
  /// Where on the panel text goes. With `nil`, the input method gets no keys.
  func setCaret(_ caret: Rect?)

  /// The content has kept what was being composed.
  func forgetComposition()
}
