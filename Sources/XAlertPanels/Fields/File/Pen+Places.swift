import XAlertCore

/// The side bar's symbols. A theme's are all the same folder at this size, so these are our own.
extension Pen {
  func draw(_ symbol: FilePlace.Symbol, at centre: Point, color: Color) {
    func line(_ points: (Double, Double)...) { stroke(points, at: centre, with: color) }
    func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> Rect {
      Rect(x: centre.x + x, y: centre.y + y, width: width, height: height)
    }
    func box(_ rect: Rect, radius: Double = 2) {
      canvas.stroke(Path(rect, radius: radius), with: color, width: 1.5)
    }
    func dot(_ x: Double, _ y: Double, _ side: Double) {
      fill(rect(x, y, side, side), radius: side, with: color)
    }
    switch symbol {
    case .recent:
      box(rect(-7, -7, 14, 14), radius: 7)
      line((0, -4), (0, 0), (3, 2))
    case .home:
      line(
        (0, -7), (7, -1), (7, 7), (2, 7), (2, 2), (-2, 2), (-2, 7), (-7, 7), (-7, -1), (0, -7))
    case .desktop:
      box(rect(-7, -6, 14, 10))
      line((0, 4), (0, 7))
      line((-3, 7), (3, 7))
    case .documents:
      line((1, -7), (6, -2), (6, 7), (-6, 7), (-6, -7), (1, -7), (1, -2), (6, -2))
      line((-3, 3), (3, 3))
    case .downloads:
      line((0, -7), (0, 3))
      line((-4, -1), (0, 3), (4, -1))
      line((-6, 7), (6, 7))
    case .music:
      line((-3, 5), (-3, -5), (6, -7), (6, 3))
      dot(-7, 3, 5)
      dot(2, 1, 5)
    case .pictures:
      box(rect(-7, -6, 14, 12))
      line((-7, 4), (-2, -1), (4, 6))
      dot(2, -4, 3)
    case .videos:
      box(rect(-7, -5, 10, 10))
      line((3, -1), (7, -4), (7, 4), (3, 1))
    case .bookmark: line((-7, 6), (-7, -6), (-2, -6), (0, -4), (7, -4), (7, 6), (-7, 6))
    case .computer:
      box(rect(-7, -4, 14, 9))
      dot(3, 0, 2)
      line((-4, 1), (-1, 1))
    }
  }
}
