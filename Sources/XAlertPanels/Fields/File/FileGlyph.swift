import XAlertCore

/// The picker's own small drawings. Those that fill a square are set out on a grid of 24.
@MainActor
enum FileGlyph {
  static func drawFolder(in rect: Rect, color: Color, on canvas: any Canvas) {
    let radius = rect.width / 10
    canvas.fill(Path(rect.part(2, 4, 10, 8), radius: radius), with: color)
    canvas.fill(Path(rect.part(2, 6, 20, 10), radius: radius), with: color)
    canvas.fill(
      Path(rect.part(2, 9, 20, 12), radius: radius), with: color.mixed(with: .white, by: 0.35))
  }

  static func drawPage(in rect: Rect, isImage: Bool, theme: Theme, on canvas: any Canvas) {
    let (page, radius) = (rect.part(4, 2, 16, 20), rect.width / 8)
    canvas.fill(Path(page, radius: radius), with: theme.button)
    canvas.outline(page, radius: radius, with: theme.secondaryText.opacity(0.6), width: 1)
    if isImage {
      return drawLandscape(in: rect.part(6, 6, 12, 12), color: theme.success, on: canvas)
    }
    for (y, width) in [(8.0, 8.0), (12, 8), (16, 5)] {
      canvas.fill(Path(rect.part(8, y, width, 1)), with: theme.secondaryText.opacity(0.8))
    }
  }

  static func drawLandscape(in rect: Rect, color: Color, on canvas: any Canvas) {
    canvas.fill(rect.polygon([(1, 22), (9, 9), (14, 17), (17, 13), (23, 22)]), with: color)
    canvas.fill(Path(rect.part(15, 2, 6, 6), radius: rect.width), with: color)
  }

  static func drawHouse(in rect: Rect, color: Color, on canvas: any Canvas) {
    let outline: [(Double, Double)] = [
      (12, 2), (22.5, 12), (19.5, 12), (19.5, 21), (15, 21), (15, 15), (9, 15), (9, 21), (4.5, 21),
      (4.5, 12), (1.5, 12),
    ]
    canvas.fill(rect.polygon(outline), with: color)
  }

  static func drawDisk(in rect: Rect, theme: Theme, on canvas: any Canvas) {
    canvas.fill(
      Path(rect.part(1.5, 6, 21, 13.5), radius: rect.width / 8), with: theme.secondaryText)
    canvas.fill(Path(rect.part(16.5, 13.5, 3, 3), radius: rect.width), with: theme.panel)
  }

  static func drawLinkBadge(on rect: Rect, color: Color, ink: Color, on canvas: any Canvas) {
    let badge = Rect(x: rect.maxX - 11, y: rect.maxY - 11, width: 11, height: 11)
    canvas.fill(Path(badge, radius: 3), with: color)
    stroke(
      [[(-2, 2), (2, -2)], [(-1, -2), (2, -2), (2, 1)]], at: badge.center, ink, width: 1, canvas)
  }

  static func drawEye(at centre: Point, isOpen: Bool, color: Color, on canvas: any Canvas) {
    var lids = Path()
    lids.move(to: centre.offsetBy(x: -8))
    for way in [1.0, -1] {
      lids.curve(
        to: centre.offsetBy(x: 8 * way), control1: centre.offsetBy(x: -4 * way, y: -7 * way),
        control2: centre.offsetBy(x: 4 * way, y: -7 * way))
    }
    canvas.stroke(lids, with: color, width: 1.5)
    canvas.fill(Path(Rect(origin: centre, size: .zero).inset(by: -2), radius: 2), with: color)
    if !isOpen { stroke([[(-6, 7), (6, -7)]], at: centre, color, width: 1.5, canvas) }
  }

  static func drawNewFolder(at centre: Point, color: Color, on canvas: any Canvas) {
    let folder: [(Double, Double)] = [
      (-7.5, 6.5), (-7.5, -6.5), (-2.5, -6.5), (-0.5, -4.5), (8.5, -4.5), (8.5, 6.5), (-7.5, 6.5),
    ]
    stroke(
      [folder, [(-2, 1.5), (3, 1.5)], [(0.5, -1), (0.5, 4)]], at: centre, color, width: 1.25, canvas
    )
  }

  private static func stroke(
    _ lines: [[(Double, Double)]], at centre: Point, _ color: Color, width: Double,
    _ canvas: any Canvas
  ) {
    for line in lines {
      canvas.stroke(
        Path(through: line.map { centre.offsetBy(x: $0, y: $1) }), with: color, width: width)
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
