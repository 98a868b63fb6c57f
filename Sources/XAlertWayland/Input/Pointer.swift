import XAlertCore
import XAlertWindowing

/// A seat's mouse or touchpad.
@MainActor
final class Pointer {
  /// The kernel's codes.
  private static let buttons: [Int: PointerPress.Button] = [
    0x110: .primary, 0x111: .secondary, 0x112: .middle,
  ]
  /// How far a touchpad scrolls for one notch of a wheel.
  private static let notch: Double = 15
  /// Loading the cursors would hold up the opening motion, so a pointer at rest waits this long.
  private static let cursorDelay: Duration = .milliseconds(250)

  private weak var seat: Seat?
  private let proxy: Proxy<WlPointer>
  private weak var surface: Surface?
  private weak var window: PanelWindow?
  /// In the compositor's coordinates.
  private var place: Point = .zero
  private var scrolled: Double = 0
  private var notches: Int?
  /// That of the entry, with which the cursor is set.
  private var cursorSerial: Int?
  private var cursor: [String]?

  init(of seat: Seat) {
    self.seat = seat
    proxy = seat.proxy.getPointer()
    proxy.listen { [weak self] in self?.handle($0) }
  }

  private func handle(_ event: Message) {
    switch event.name {
    case "enter":
      surface = event.object(1)?.owner as? Surface
      (window, cursorSerial, cursor) = (surface?.window, event[0], nil)
      (window as? ToastWindow)?.mover.isHovered = true
      // A panel that opens beneath the pointer was not aimed at, so this is no move.
      locate(x: event.fixed(2), y: event.fixed(3))
      let delay = seat?.display.cursor.isLoaded == true ? .zero : Pointer.cursorDelay
      _ = proxy.connection.after(delay) { [weak self] in self?.setCursor() }
    case "leave":
      (window as? ToastWindow)?.mover.isHovered = false
      window?.life.buttons.down = []
      send(.pointerCancelled)
      (surface, window, cursorSerial) = (nil, nil, nil)
    case "motion":
      let before = place
      locate(x: event.fixed(1), y: event.fixed(2))
      guard place != before, let window else { return }
      setCursor()
      send(.pointerMoved(window.onPanel(place)))
    case "button":
      // GNOME takes only the serial of a press as the proof of a click.
      if event[3] != 0 { seat?.noteInput(serial: event[0]) }
      guard let button = Pointer.buttons[event[2]] else { return }
      press(button, isDown: event[3] != 0, at: proxy.connection.moment(of: event.word(1)))
    case "axis_discrete" where event[0] == 0: notches = event[1]
    case "axis" where event[1] == 0: scroll(by: event.fixed(2))
    default: break
    }
  }

  private func locate(x: Double, y: Double) {
    place = surface?.origin.offsetBy(x: x, y: y) ?? .zero
  }

  private func press(_ button: PointerPress.Button, isDown: Bool, at moment: Duration) {
    guard let window else { return }
    let (life, point, state) = (
      window.life, window.onPanel(place), seat?.keyboard?.modifiers.mask ?? 0
    )
    let event =
      isDown
      ? life.buttons.press(button, at: point, place: place, time: moment, state: state)
      : life.buttons.release(button, at: point)
    if let event { send(event, madeAt: moment) }
  }

  private func scroll(by distance: Double) {
    scrolled = notches.map(Double.init) ?? scrolled + distance / Pointer.notch
    let steps = scrolled.rounded(.towardZero)
    (scrolled, notches) = (scrolled - steps, nil)
    guard let window, steps != 0 else { return }
    window.life.sendInTurn(.input(.scroll(at: window.onPanel(place), steps: steps)))
  }

  private func send(_ event: AlertEvent, madeAt moment: Duration? = nil) {
    window?.take(event, at: place, from: seat, madeAt: moment ?? proxy.connection.clock.now)
  }

  private func setCursor() {
    let names = surface?.frame?.layout?.part(at: place)?.cursor ?? Cursor.arrow
    guard let serial = cursorSerial, let window, names != cursor else { return }
    cursor = names
    seat?.display.cursor.show(names, on: proxy, serial: serial, density: window.view.density)
  }
}
