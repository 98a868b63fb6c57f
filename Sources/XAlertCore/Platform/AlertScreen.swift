/// Whether a window's frame shows the alert's title.
package enum TitleBar: Sendable {
  case absent, shown
  /// The desktop does not tell.
  case possible
}

/// The resources of a screen, which can also render a whole panel at their scale.
package protocol ScreenResources: Resources {
  /// `nil` where there are no pixels.
  func png(of panel: PanelDrawing, mode: AlertSettings.Mode) -> [UInt8]?
  func still(of panel: PanelDrawing) -> (any PanelStill)?

  /// The font files that `drawing` draws with.
  func fonts(usedBy drawing: () -> Void) -> [String]
}

extension ScreenResources {
  package func fonts(usedBy drawing: () -> Void) -> [String] {
    drawing()
    return []
  }
}

/// The monitor and desktop that a window is on.
package struct AlertScreen {
  /// The monitor's size in units.
  package var size: Size
  /// Shapes text and loads pictures at this monitor's scale.
  package var resources: any ScreenResources
  /// The theme that matches the desktop.
  package var theme: Theme
  /// Whether the desktop wants motion.
  package var isAnimated: Bool
  /// The size in units that the user or a window manager has given the window, if any.
  package var windowSize: Size?
  /// Whether the window's frame shows the title.
  package var titleBar: TitleBar = .absent

  package init(
    size: Size, resources: any ScreenResources, theme: Theme = .light, isAnimated: Bool = true
  ) {
    self.size = size
    self.resources = resources
    self.theme = theme
    self.isAnimated = isAnimated
  }
}

/// A panel, ready to be rendered.
package struct PanelDrawing: Sendable {
  package typealias Icon = @MainActor (Rect, any Canvas) -> Void

  package let size: Size
  package let cornerRadius: Double
  package internal(set) var theme: Theme
  /// What the panel says. A window takes its title from this.
  package let summary: AlertSummary
  /// What its foot says.
  package let notice: String?
  /// How much of its height the notice adds. That hangs below the panel, and moves none of it.
  package let foot: Double
  /// How far in from the left the content starts, while the panel eases to another width.
  package let inset: Double
  /// See ``PresentationTraits/repeatsTitle``.
  package let repeatsTitle: Bool
  /// See ``PresentationTraits/kindName``.
  package var kindName: String?
  /// Draws the window's icon.
  package let drawIcon: Icon?
  /// Draws the content over the panel's background.
  package let draw: @MainActor (any Canvas) -> Void
}

/// One frame of a panel's motion.
package struct Pose: Hashable, Sendable {
  /// The panel's opacity, from 0 to 1.
  package var opacity: Double = 1
  /// A factor on the panel's size.
  package var scale: Double = 1
  /// The panel's distance from its place of rest.
  package var offset: Point = .zero
  /// How much of the backdrop's colour shows, from 0 to 1.
  package var backdrop: Double = 1

  /// The panel at rest.
  package init() {}
}
