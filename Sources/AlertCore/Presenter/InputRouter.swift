/// The state that decides which input reaches content: the guard, the press and the drift.
struct InputRouter {
  /// Where the primary button went down, if that press counts.
  enum Press {
    case panel, backdrop
  }

  var press: Press?
  private(set) var drift: Point = .zero
  private let guardTime: Duration
  private var guardEnd: Duration?

  init(guardTime: Duration) {
    self.guardTime = guardTime
  }

  func isGuarded(at now: Duration) -> Bool { deadline(at: now) != nil }

  func deadline(at now: Duration) -> Duration? {
    guardEnd.flatMap { now < $0 ? $0 : nil }
  }

  mutating func restartGuard(at now: Duration) {
    guardEnd = now + guardTime
  }

  /// Leans the panel towards `pointer`, which is given from the corner of the panel at rest.
  mutating func lean(towards pointer: Point, panel: Size, screen: Size, reach: Double) {
    guard press == nil, !Rect(origin: drift, size: panel).contains(pointer) else { return }
    func lean(_ position: Double, _ length: KeyPath<Size, Double>) -> Double {
      let share = (position - panel[keyPath: length] / 2) / (screen[keyPath: length] / 2)
      return (share.clamped(-1, 1) * reach).rounded()
    }
    drift = Point(x: lean(pointer.x, \.width), y: lean(pointer.y, \.height))
  }

  func onPanel(_ point: Point) -> Point {
    point.offsetBy(x: -drift.x, y: -drift.y)
  }
}
