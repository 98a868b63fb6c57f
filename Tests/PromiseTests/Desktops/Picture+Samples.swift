import XAlertTestSupport

/// Judges a screenshot by its colours, which holds whatever a desktop's frames and fonts are.
extension Picture {
  static let monitorSize: Size = Size(width: 1024, height: 768)

  /// Every eighth pixel each way.
  var samples: [Point] {
    stride(from: 4.0, to: Double(height), by: 8).flatMap { y in
      stride(from: 4.0, to: Double(width), by: 8).map { Point(x: $0, y: y) }
    }
  }

  /// Where a panel is, on the first monitor.
  var middle: Picture { cropped(to: Rect(x: 362, y: 284, width: 300, height: 200)) }

  func points(of color: Color) -> [Point] {
    samples.filter { self.color(at: $0).isClose(to: color) }
  }

  /// Whether an area as large as a small panel has this colour. A lock's lettering is less.
  func shows(_ color: Color) -> Bool { points(of: color).count > 150 }

  /// For each monitor, how much of what had these colours is now under one backdrop. It leaves out
  /// the panel in the middle, and the place of a shell's bars at the top and bottom.
  func dimmedShares(of colors: [Color], since earlier: Picture) -> [Double] {
    let size = Picture.monitorSize
    let panel = Rect(x: 200, y: 170, width: size.width - 400, height: size.height - 340)
    let telling = samples.filter {
      let color = earlier.color(at: $0)
      return !panel.contains(Point(x: $0.x.truncatingRemainder(dividingBy: size.width), y: $0.y))
        && (60...size.height - 60).contains($0.y) && colors.contains(where: color.isClose)
    }
    return (0..<width / Int(size.width)).map { monitor in
      let points = telling.filter { Int($0.x / size.width) == monitor }
      let dimmed = points.count { color(at: $0).isClose(to: earlier.color(at: $0).dimmed) }
      return Double(dimmed) / Double(max(1, points.count))
    }
  }
}
