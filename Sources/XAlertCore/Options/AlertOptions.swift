/// How one alert is presented.
public struct AlertOptions: Sendable {
  /// Its rank in the queue.
  public var level: AlertLevel
  /// A name for `xalert wait`, `press` and `dismiss`.
  public var id: String?
  /// How long the alert may be in view. The time stands still while the user types or clicks in it.
  public var timeout: Duration?
  /// Whether the timeout counts from the request on, whatever happens. It then presses no button.
  package var isTimeoutFixed: Bool = false
  /// How long in all the alert may be unseen: queued, covered or behind a screen lock.
  public var maxWait: Duration?
  /// When the alert is dismissed as timed out, in view or not. The panel shows it. It presses no
  /// button, and waits for a pause in the typing of a secret.
  public var deadline: AlertDeadline?
  /// The mode in which a quiet alert opens, if not the display's usual one.
  package var openedMode: AlertSettings.Mode?
  /// Whether a toast is held back from the start, until its handle lets it go.
  package var startsHeld: Bool = false
  /// Whether a click beside the panel dismisses the alert.
  public var dismissesOnBackdropClick: Bool
  /// If off, Escape and the window's close button do nothing.
  package var allowsEscape: Bool = true
  /// Whether the desktop's hotkeys must work while it shows, which a grab would keep them from.
  package var allowsHotkeys: Bool = false
  /// The X window that the alert belongs to. The alert is then an ordinary dialog, kept above that
  /// window and centred on it; if `settings` name another mode, it only takes that window's monitor.
  /// A window that has gone or is not on the screen counts as none.
  public var parentWindow: UInt32?
  package var window: WindowHints = WindowHints()
  /// Whether it belongs to a session, and its part in that one's window if it has any.
  package var isInSession: Bool = false
  package internal(set) var loan: Loan?
  /// The program that a password prompt names, since it shows apart from its session's window.
  var asker: String?
  /// Overrides of the presenter's settings.
  public var settings: AlertSettings

  public init(
    level: AlertLevel = .alert, id: String? = nil, timeout: Duration? = nil,
    maxWait: Duration? = nil, deadline: AlertDeadline? = nil,
    dismissesOnBackdropClick: Bool = false,
    settings: AlertSettings = AlertSettings()
  ) {
    self.level = level
    self.id = id
    self.timeout = timeout
    self.maxWait = maxWait
    self.deadline = deadline
    self.dismissesOnBackdropClick = dismissesOnBackdropClick
    self.settings = settings
  }
}
