/// The look, place and manners of alerts. What is `nil` falls back to the presenter's settings,
/// and then to the desktop.
public struct AlertSettings: Hashable, Sendable {
  /// The kind of window that shows an alert.
  public enum Mode: String, Sendable {
    /// Waits its turn, dims the screen and takes the keyboard.
    case overlay
    /// An ordinary managed dialog, outside the queue.
    case window
    /// A card in a corner, outside the queue, which never takes the keyboard.
    case toast
    /// Waits as a card in a corner, which cannot accept it. A click opens the whole panel.
    case quiet

    package var isInCorner: Bool { self == .toast || self == .quiet }
  }

  /// The choice of colours.
  public enum ThemeChoice: Hashable, Sendable {
    /// Light or dark, as the desktop is.
    case auto
    /// This theme, whatever the desktop prefers.
    case fixed(Theme)

    public static let light: ThemeChoice = .fixed(.light)
    public static let dark: ThemeChoice = .fixed(.dark)
    public static let contrast: ThemeChoice = .fixed(.contrast)
  }

  /// A corner of a monitor's work area, or a place on its centre line.
  public enum Corner: String, Sendable {
    case topLeft = "top-left"
    case topRight = "top-right"
    case bottomLeft = "bottom-left"
    case bottomRight = "bottom-right"
    case topCenter = "top-center"
    /// The first toast is in the very middle, and the others follow below it.
    case center
    case bottomCenter = "bottom-center"

    package var isLeft: Bool { self == .topLeft || self == .bottomLeft }
    package var isTop: Bool { self == .topLeft || self == .topRight || self == .topCenter }
    package var isCentred: Bool { self == .topCenter || self == .center || self == .bottomCenter }
  }

  /// Which kind of desktop shows the alerts. `DisplayChoice` has the rule for `auto`.
  package enum DisplaySystem: Sendable {
    case auto, x11, wayland
  }

  /// Who shows a command's file picker.
  package enum Picker: Sendable {
    /// The portal inside a sandbox, where only it sees the user's files, and otherwise our own.
    case auto
    case builtin
    /// The desktop's file chooser portal.
    case portal
  }

  /// Where a command asks if no display can be opened.
  package enum Fallback: Sendable {
    case nowhere, terminal
  }

  public var mode: Mode?
  /// The panel's motion and proportions.
  public var style: AlertStyle?
  public var theme: ThemeChoice?
  /// The colour laid over the screen. With `.clear` the rest of the screen stays usable.
  public var backdrop: Color?
  /// Whether panels move and fade.
  public var isAnimated: Bool?
  /// A fontconfig name (`Inter-11`), a Pango one (`Inter 11`) or an XLFD.
  public var font: String?
  /// Pixels per unit.
  public var scale: Double?
  /// The panel's width in units.
  public var width: Double?
  /// A monitor's RandR name, its number from 0, or `primary`.
  public var monitor: String?
  /// How long a panel must have been in view before it takes an answer, 400 ms unless set.
  public var inputGuard: Duration?
  /// Where toasts stack, the top right unless set.
  public var corner: Corner?
  /// How long a toast stays if it names no time itself, 5 seconds unless set. Zero is for good.
  public var toastTimeout: Duration?
  /// Where toasts with only a title and a bar stack, such as the volume's. It is `corner` unless set.
  public var volumeCorner: Corner?
  /// How many toasts show in a stack while the rest wait, 6 unless set. Zero is as many as fit.
  /// Critical toasts and volume bars do not count.
  public var toastLimit: Int?
  package var displaySystem: DisplaySystem?
  /// Whether a toast that finds no room goes ahead of all others, since it would show stale.
  package var cannotWait: Bool = false
  package var picker: Picker?
  package var fallback: Fallback?
  /// How long after the last input the time of toasts stands still. Zero is never.
  package var idleAfter: Duration?
  /// A colour in place of the theme's accent.
  package var accent: Color?
  /// These three are for the notification server.
  package var groupsToasts: Bool?
  package var holdsForFullScreen: Bool?
  package var keepsHistory: Bool?

  public init(
    mode: Mode? = nil, style: AlertStyle? = nil, theme: ThemeChoice? = nil,
    backdrop: Color? = nil, isAnimated: Bool? = nil, font: String? = nil, scale: Double? = nil,
    width: Double? = nil, monitor: String? = nil, inputGuard: Duration? = nil,
    corner: Corner? = nil, toastTimeout: Duration? = nil
  ) {
    self.mode = mode
    self.style = style
    self.theme = theme
    self.backdrop = backdrop
    self.isAnimated = isAnimated
    self.font = font
    self.scale = scale
    self.width = width
    self.monitor = monitor
    self.inputGuard = inputGuard
    self.corner = corner
    self.toastTimeout = toastTimeout
  }

  /// These settings, with the gaps filled from `base`.
  package func over(_ base: AlertSettings) -> AlertSettings {
    var merged = AlertSettings(
      mode: mode ?? base.mode, style: style ?? base.style, theme: theme ?? base.theme,
      backdrop: backdrop ?? base.backdrop, isAnimated: isAnimated ?? base.isAnimated,
      font: font ?? base.font, scale: scale ?? base.scale, width: width ?? base.width,
      monitor: monitor ?? base.monitor, inputGuard: inputGuard ?? base.inputGuard,
      corner: corner ?? base.corner, toastTimeout: toastTimeout ?? base.toastTimeout)
    merged.displaySystem = displaySystem ?? base.displaySystem
    merged.volumeCorner = volumeCorner ?? base.volumeCorner
    merged.toastLimit = toastLimit ?? base.toastLimit
    merged.cannotWait = cannotWait
    merged.groupsToasts = groupsToasts ?? base.groupsToasts
    merged.picker = picker ?? base.picker
    merged.fallback = fallback ?? base.fallback
    merged.idleAfter = idleAfter ?? base.idleAfter
    merged.accent = accent ?? base.accent
    merged.holdsForFullScreen = holdsForFullScreen ?? base.holdsForFullScreen
    merged.keepsHistory = keepsHistory ?? base.keepsHistory
    return merged
  }

  package var resolvedGuard: Duration { inputGuard ?? .milliseconds(400) }
  package var resolvedStyle: AlertStyle { style ?? .standard }
  package var resolvedCorner: Corner { corner ?? .topRight }
  package var resolvedToastLimit: Int? { toastLimit.map { $0 > 0 ? $0 : nil } ?? 6 }
  package var resolvedBackdrop: Color { backdrop ?? resolvedStyle.backdrop }
}
