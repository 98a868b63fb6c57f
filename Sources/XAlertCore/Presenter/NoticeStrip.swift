/// The strip along the foot of a panel that shows a ``PanelNotice``.
@MainActor
struct NoticeStrip {
  private static let sideMargin: Double = 12
  private static let barHeight: Double = 3

  /// What it adds below an overlay. A manager would move a window that grew, and a toast its
  /// neighbours, so there it lies in the padding.
  let addedHeight: Double
  private let height: Double
  private let line: any TextLayout
  /// The share of a held-back answer's wait that is left.
  private let wait: Double?

  /// It is at least as high as the strip that it `replaces`, so that the panel's edge holds still.
  init(
    _ text: String, wait: Double?, mode: AlertSettings.Mode, width: Double, replaces: Double,
    resources: any Resources
  ) {
    let (size, padding): (Double, Double) =
      mode == .overlay ? (13, 16) : mode == .window ? (12, 2) : (11, 0)
    let style = TextStyle(
      size: size, weight: .medium, alignment: .center, lineLimit: mode == .overlay ? 2 : 1)
    line = resources.layout(StyledText(text), style: style, width: width - 2 * Self.sideMargin)
    height = max(line.size.height.rounded(.up) + padding, replaces)
    (addedHeight, self.wait) = (mode == .overlay ? height : 0, wait)
  }

  /// `panel` includes what the strip adds.
  func draw(on canvas: any Canvas, panel: Size, theme: Theme) {
    let strip = Rect(x: 0, y: panel.height - height, width: panel.width, height: height)
    let tint = wait == 0 ? theme.accent : theme.warning
    canvas.fill(Path(strip, radius: 0), with: theme.panel.mixed(with: tint, by: 0.16))
    if let wait, wait > 0 {
      let (width, thickness) = (strip.width * wait, addedHeight > 0 ? Self.barHeight : 2)
      let bar = Rect(x: (strip.width - width) / 2, y: strip.y, width: width, height: thickness)
      canvas.fill(Path(bar, radius: 0), with: tint)
    }
    let top = (strip.center.y - line.size.height / 2).rounded(.up)
    canvas.draw(line, at: Point(x: Self.sideMargin, y: top), color: theme.text)
  }
}
