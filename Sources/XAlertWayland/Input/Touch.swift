import XAlertCore

/// A seat's touchscreen. A gesture belongs to the surface that its first finger came down on.
@MainActor
final class Touch {
  private weak var seat: Seat?
  private let proxy: Proxy<WlTouch>
  private weak var surface: Surface?
  private var fingers: Fingers = Fingers()
  /// Where a finger last was, in the compositor's coordinates.
  private var place: Point = .zero

  init(of seat: Seat) {
    self.seat = seat
    proxy = seat.proxy.getTouch()
    proxy.listen { [weak self] in self?.handle($0) }
  }

  private func handle(_ event: Message) {
    // A surface that has gone gets no word of its fingers' end.
    if event.name == "down", fingers.isEmpty || surface?.window == nil {
      (surface, _) = (event.object(2)?.owner as? Surface, fingers.cancel())
    }
    guard let surface, let window = surface.window else { return }
    func point(_ index: Int) -> Point {
      place = surface.origin.offsetBy(x: event.fixed(index), y: event.fixed(index + 1))
      return window.onPanel(place)
    }
    var (inputs, moment): ([AlertEvent], Duration) = ([], proxy.connection.clock.now)
    switch event.name {
    case "down":
      seat?.noteInput(serial: event[0])
      moment = proxy.connection.moment(of: event.word(1))
      inputs = fingers.down(event[3], at: point(4), time: moment)
    case "up":
      moment = proxy.connection.moment(of: event.word(1))
      inputs = fingers.up(event[2])
    case "motion": inputs = fingers.move(event[1], to: point(2))
    case "cancel": inputs = fingers.cancel()
    default: break
    }
    for input in inputs { window.take(input, at: place, from: seat, madeAt: moment) }
  }
}
