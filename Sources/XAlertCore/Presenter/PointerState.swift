/// The press in progress, and the drift that the pointer has given the panel.
struct PointerState {
  /// Where the primary button went down, if that press counts.
  enum Press: Equatable {
    /// `mayAnswer` is off if the question changed just before the press, or has since.
    case panel(mayAnswer: Bool)
    case backdrop
  }

  var press: Press?
  /// How far in from the panel's left edge the content starts.
  var inset: Double = 0
  private(set) var drift: Point = .zero

  /// Leans the panel towards `pointer`, which is given from the corner of the panel at rest.
  mutating func lean(towards pointer: Point, panel: Size, screen: Size, reach: Double) {
    guard press == nil, !Rect(origin: drift, size: panel).contains(pointer) else { return }
    func lean(_ position: Double, _ length: KeyPath<Size, Double>) -> Double {
      let share = (position - panel[keyPath: length] / 2) / (screen[keyPath: length] / 2)
      return (share.clamped(-1, 1) * reach).rounded()
    }
    drift = Point(x: lean(pointer.x, \.width), y: lean(pointer.y, \.height))
  }

  /// The question has changed, so a press in progress can no longer answer.
  mutating func distrust() {
    if press == .panel(mayAnswer: true) { press = .panel(mayAnswer: false) }
  }

  func onPanel(_ point: Point) -> Point {
    point.offsetBy(x: -drift.x - inset, y: -drift.y)
  }
}
