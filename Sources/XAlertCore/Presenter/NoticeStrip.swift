/// The strip along the foot of a panel that shows a ``PanelNotice``.
@MainActor
enum NoticeStrip {
  private static let style: TextStyle = TextStyle(
    size: 11, weight: .medium, alignment: .center, lineLimit: 1)
  /// It fits in the padding of a toast, which has less than a dialog.
  private static let height: Double = 15

  static func draw(
    _ text: String, on canvas: any Canvas, panel: Size, theme: Theme, resources: any Resources
  ) {
    let line = resources.layout(StyledText(text), style: style, width: panel.width - 24)
    let height = max(height, line.size.height.rounded(.up))
    let strip = Rect(x: 0, y: panel.height - height, width: panel.width, height: height)
    canvas.fill(Path(strip, radius: 0), with: theme.panel.mixed(with: theme.warning, by: 0.1))
    let top = (strip.center.y - line.size.height / 2).rounded(.down)
    canvas.draw(line, at: Point(x: 12, y: top), color: theme.warning)
  }
}
