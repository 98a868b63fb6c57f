/// The motion and proportions of an alert. To make your own, change a copy of a built-in style.
public struct AlertStyle: Hashable, Sendable {
  /// A fade between the panel at rest and the panel at another scale and place.
  public struct Transition: Hashable, Sendable {
    public var duration: Duration
    /// The panel's scale while it is fully transparent.
    public var scale: Double
    /// The panel's distance from its place while it is fully transparent.
    public var offset: Point

    /// With the default `scale` and `offset`, a plain fade.
    public init(duration: Duration, scale: Double = 1, offset: Point = .zero) {
      self.duration = duration
      self.scale = scale
      self.offset = offset
    }
  }

  /// How the panel appears.
  public var opening: Transition = Transition(duration: .milliseconds(200), scale: 1.1)
  /// How the panel goes.
  public var closing: Transition = Transition(duration: .milliseconds(200))
  /// The colour laid over the screen, unless ``AlertSettings/backdrop`` names one.
  public var backdrop: Color = Color.black.opacity(0.45)
  public var cornerRadius: Double = 16
  /// How far the panel follows the pointer. It holds still while the pointer is on it.
  public var drift: Double = 0
  /// The icon's side, in units.
  public var iconSize: Double = 48
  /// The title's ``TextStyle/size``.
  public var titleSize: Double = 17
  /// The message's ``TextStyle/size``.
  public var messageSize: Double = 14
  /// Whether buttons are always full width, with Cancel as plain text below the others.
  public var hasPlainCancel: Bool = false

  /// Fades in while shrinking slightly.
  public static let standard: AlertStyle = AlertStyle()

  /// Drops in from a larger size, and drifts with the pointer.
  public static let pop: AlertStyle = AlertStyle(
    opening: Transition(duration: .milliseconds(250), scale: 1.6),
    closing: Transition(duration: .milliseconds(250)), backdrop: Color.black.opacity(0.4),
    cornerRadius: 8, drift: 10)

  /// A large picture and large text, dissolving in over a dark backdrop.
  public static let card: AlertStyle = AlertStyle(
    opening: Transition(duration: .milliseconds(250)),
    closing: Transition(duration: .milliseconds(250)), backdrop: Color.black.opacity(0.7),
    iconSize: 112, titleSize: 24, messageSize: 16, hasPlainCancel: true)
}
