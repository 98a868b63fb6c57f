import XAlertCore

/// The picker's icons: the theme's, or our own where it has none. Those of ours that fill a square
/// are set out on a grid of 24.
extension Pen {
  func drawIcon(of entry: FileEntry, in rect: Rect, from files: any FileSystem) {
    if !drawIcon(entry.isFolder ? ["folder"] : entry.type.icons, in: rect, from: files) {
      entry.isFolder ? drawFolder(in: rect) : drawPage(in: rect, isImage: entry.isImage)
    }
    guard entry.isLink else { return }
    let badge = rect.trailing(11).bottom(11)
    fill(badge, radius: 3, with: entry.kind == .danglingLink ? theme.error : theme.secondaryText)
    stroke([(-2, 2), (2, -2)], at: badge.center, with: theme.panel, width: 1)
    stroke([(-1, -2), (2, -2), (2, 1)], at: badge.center, with: theme.panel, width: 1)
  }

  func drawLandscape(in rect: Rect, color: Color) {
    canvas.fill(rect.polygon([(1, 22), (9, 9), (14, 17), (17, 13), (23, 22)]), with: color)
    fill(rect.part(15, 2, 6, 6), radius: rect.width, with: color)
  }

  func drawEye(at centre: Point, isOpen: Bool, color: Color) {
    drawEyelids(at: centre, reach: 8, color: color)
    fill(Rect(around: centre, side: 4), radius: 2, with: color)
    if !isOpen { stroke([(-6, 7), (6, -7)], at: centre, with: color) }
  }

  func drawNewFolder(at centre: Point, color: Color) {
    let lines: [[(Double, Double)]] = [
      [
        (-7.5, 6.5), (-7.5, -6.5), (-2.5, -6.5), (-0.5, -4.5), (8.5, -4.5), (8.5, 6.5), (-7.5, 6.5),
      ],
      [(-2, 1.5), (3, 1.5)], [(0.5, -1), (0.5, 4)],
    ]
    for line in lines { stroke(line, at: centre, with: color, width: 1.25) }
  }

  /// Returns whether the theme has one of `names`.
  private func drawIcon(_ names: [String], in rect: Rect, from files: any FileSystem) -> Bool {
    let image = files.icon(names, side: rect.width, for: env.space.resources)
    if let image { canvas.draw(image, in: rect) }
    return image != nil
  }

  private func drawFolder(in rect: Rect) {
    let radius = rect.width / 10
    fill(rect.part(2, 4, 10, 8), radius: radius, with: theme.accent)
    fill(rect.part(2, 6, 20, 10), radius: radius, with: theme.accent)
    fill(rect.part(2, 9, 20, 12), radius: radius, with: theme.accent.mixed(with: .white, by: 0.35))
  }

  private func drawPage(in rect: Rect, isImage: Bool) {
    let (page, radius) = (rect.part(4, 2, 16, 20), rect.width / 8)
    fill(page, radius: radius, with: theme.button)
    outline(page, radius: radius, with: theme.secondaryText.opacity(0.6))
    if isImage { return drawLandscape(in: rect.part(6, 6, 12, 12), color: theme.success) }
    for (y, width) in [(8.0, 8.0), (12, 8), (16, 5)] {
      fill(rect.part(8, y, width, 1), with: theme.secondaryText.opacity(0.8))
    }
  }
}

extension Rect {
  fileprivate func part(_ left: Double, _ top: Double, _ across: Double, _ down: Double) -> Rect {
    let unit = width / 24
    return Rect(x: x + left * unit, y: y + top * unit, width: across * unit, height: down * unit)
  }

  fileprivate func polygon(_ corners: [(Double, Double)]) -> Path {
    Path(through: corners.map { part($0, $1, 0, 0).origin })
  }
}
