/// Where a panel lies among the windows of a screen. All lengths are in units.
package struct Placement: Hashable, Sendable {
  /// The panel's place on the screen.
  let frame: Rect
  /// The part of the screen where the panel can be seen.
  let clear: Region
  /// Whether most of the panel is under other windows, or nearly all of it is off the monitors,
  /// where some window managers keep their other workspaces.
  package let isCovered: Bool

  /// `covers` are the areas above the panel in which other windows take input. A tint or a
  /// compositor's own window has none.
  package init(panel: Rect, monitors: [Rect], covers: [Rect]) {
    let onScreen = Region(panel, within: monitors)
    frame = panel
    clear = onScreen.subtracting(covers)
    isCovered = clear.area < onScreen.area / 2 || onScreen.area < panel.width * panel.height / 10
  }
}
