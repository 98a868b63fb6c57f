import XAlertCore

/// What the pointer and fingers do to a window's own frame: move it, resize it and close it.
@MainActor
final class WindowFrame {
  /// As last shown.
  var layout: FrameLayout?
  private(set) var isCloseHovered: Bool = false
  /// It holds the surface, which holds this frame.
  private weak var role: Toplevel?
  private var isCloseHeld: Bool = false

  init(of role: Toplevel) { self.role = role }

  /// Returns whether the event was the frame's alone. Places count from the content's corner.
  func take(_ event: AlertEvent, at place: Point, from seat: Seat) -> Bool {
    let part = layout?.part(at: place)
    switch event {
    case .pointerDown(let press):
      isCloseHeld = part == .close && press.button == .primary
      if let part { begin(press, on: part, at: place, from: seat) }
      return part != nil
    case .pointerUp where isCloseHeld:
      isCloseHeld = false
      if part == .close { role?.surface.window?.life.sendInTurn(.input(.closeRequested)) }
      return true
    case .pointerMoved: hover(onClose: part == .close)
    case .pointerCancelled:
      isCloseHeld = false
      hover(onClose: false)
    default: break
    }
    return false
  }

  private func hover(onClose isOnClose: Bool) {
    guard isOnClose != isCloseHovered else { return }
    isCloseHovered = isOnClose
    role?.proxy.connection.noteChange()
  }

  private func begin(
    _ press: PointerPress, on part: FrameLayout.Part, at place: Point, from seat: Seat
  ) {
    guard let toplevel = role?.proxy else { return }
    switch (part, press.button) {
    case (.bar, .primary) where press.clickCount == 2:
      role?.isMaximised == true ? toplevel.unsetMaximized() : toplevel.setMaximized()
    case (.bar, .primary): toplevel.move(seat.proxy, seat.serial)
    case (.bar, .secondary):
      let corner = layout?.surface.origin ?? .zero
      toplevel.showWindowMenu(
        seat.proxy, seat.serial, Int(place.x - corner.x), Int(place.y - corner.y))
    case (.border(let edges), .primary): toplevel.resize(seat.proxy, seat.serial, edges.rawValue)
    default: break
    }
  }
}
