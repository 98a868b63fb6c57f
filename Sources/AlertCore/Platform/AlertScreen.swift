/// The monitor and desktop that a window is on.
public struct AlertScreen {
  /// The monitor's size in units.
  public var size: Size
  /// Shapes text and loads pictures at this monitor's scale.
  public var resources: any Resources
  /// The theme that matches the desktop.
  public var theme: Theme
  /// Whether the desktop wants motion.
  public var isAnimated: Bool
  /// The size in units that the user or a window manager has given the window, if any.
  public var windowSize: Size?
  /// Whether the window's frame shows the title.
  public var titleBar: TitleBar = .absent

  public init(size: Size, resources: any Resources, theme: Theme = .light, isAnimated: Bool = true)
  {
    self.size = size
    self.resources = resources
    self.theme = theme
    self.isAnimated = isAnimated
  }
}

/// A panel, ready to be rendered.
public struct PanelDrawing: Sendable {
  public let size: Size
  public let cornerRadius: Double
  public let theme: Theme
  /// What the panel says. A window takes its title from this.
  public let summary: AlertSummary
  /// How far in from the left the content starts, while the panel eases to another width.
  package let inset: Double
  /// See ``WindowDressing/repeatsTitle``.
  package let repeatsTitle: Bool
  /// Draws the window's icon.
  package let drawIcon: (@MainActor (Rect, any Canvas) -> Void)?
  /// Draws the content over the panel's background.
  public let draw: @MainActor (any Canvas) -> Void
}

/// One frame of a panel's motion.
public struct Pose: Hashable, Sendable {
  /// The panel's opacity, from 0 to 1.
  public var opacity: Double = 1
  /// A factor on the panel's size.
  public var scale: Double = 1
  /// The panel's distance from its place of rest.
  public var offset: Point = .zero
  /// How much of the backdrop's colour shows, from 0 to 1.
  public var backdrop: Double = 1

  /// The panel at rest.
  public init() {}
}
