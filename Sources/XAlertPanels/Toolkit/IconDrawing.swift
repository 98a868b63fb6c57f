import XAlertCore

/// The line drawings of the built-in icons, on a grid of 48 by 48.
@MainActor
struct IconDrawing {
  private typealias GridPoint = (x: Double, y: Double)

  let rect: Rect
  private var unit: Double { rect.width / 48 }

  func draw(_ icon: AlertIcon, on canvas: any Canvas, color: Color) {
    func stroke(_ path: Path, width: Double = 2) {
      canvas.stroke(path, with: color, width: width * unit)
    }
    func dot(_ x: Double, _ y: Double, width: Double = 2.8) {
      stroke(lines((x, y), (x, y)), width: width)
    }
    let ring = Path(rect.inset(by: 12 * unit), radius: 12 * unit)
    switch icon {
    case .info:
      stroke(ring)
      stroke(lines((24, 23.5), (24, 30)))
      dot(24, 18.6)
    case .question:
      var hook = lines((20.2, 21))
      curve(&hook, (20.4, 16.2), (27.8, 16.2), (27.8, 20.8))
      curve(&hook, (27.8, 23.4), (24, 23.4), (24, 26))
      stroke(ring)
      stroke(hook)
      dot(24, 30.2, width: 2.6)
    case .warning:
      var triangle = lines((24, 12), (36, 33), (12, 33))
      triangle.close()
      stroke(triangle)
      stroke(lines((24, 20.5), (24, 25.3)))
      dot(24, 29.2, width: 2.6)
    case .error:
      stroke(ring)
      stroke(lines((20, 20), (28, 28)))
      stroke(lines((28, 20), (20, 28)))
    case .success:
      stroke(lines((15.5, 24.5), (21.5, 30.5), (32.5, 18)), width: 2.6)
    case .lock:
      var shackle = lines((19, 22), (19, 17.5))
      curve(&shackle, (19, 10.8), (29, 10.8), (29, 17.5))
      shackle.line(to: point(29, 22))
      stroke(shackle)
      let body = Rect(origin: point(15, 22), size: Size(width: 18 * unit, height: 13 * unit))
      stroke(Path(body, radius: 3 * unit))
    case .image: break
    }
  }

  private func point(_ x: Double, _ y: Double) -> Point {
    rect.origin.offsetBy(x: x * unit, y: y * unit)
  }

  private func lines(_ points: GridPoint...) -> Path {
    Path(through: points.map(point))
  }

  private func curve(_ path: inout Path, _ controlsAndEnd: GridPoint...) {
    let points = controlsAndEnd.map(point)
    path.curve(to: points[2], control1: points[0], control2: points[1])
  }
}
