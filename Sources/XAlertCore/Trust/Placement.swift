/// Where a panel lies among the windows of a screen. All lengths are in units.
package struct Placement: Hashable, Sendable {
  /// The panel's place on the screen.
  package let frame: Rect
  /// The part of the screen where the panel can be seen.
  let clear: Region
  /// Whether most of the panel is under other windows, or nearly all of it is off the monitors,
  /// where some window managers keep their other workspaces.
  package let isCovered: Bool

  /// `covers` are the areas above the panel in which other windows take input. A tint or a
  /// compositor's own window has none. `candidates` are an input method's lists: they belong to the
  /// panel and never hide it, though a click that was aimed at one is not meant for what lay beneath.
  package init(panel: Rect, monitors: [Rect], covers: [Rect], candidates: [Rect] = []) {
    let onScreen = Region(panel, within: monitors)
    frame = panel
    let uncovered = onScreen.subtracting(covers)
    clear = uncovered.subtracting(candidates)
    isCovered =
      uncovered.area < onScreen.area / 2 || onScreen.area < panel.width * panel.height / 10
  }

  package var clearParts: [Rect] { clear.rects }

  /// One that another process has worked out.
  package init(frame: Rect, clear: [Rect], isCovered: Bool) {
    (self.frame, self.clear, self.isCovered) = (frame, Region(parts: clear), isCovered)
  }
}
