import XAlertCore

/// Opens a link when the primary button goes down on it and comes up on it, and at no other time.
@MainActor
struct LinkClick {
  private var pressed: String?

  /// Returns whether the event was part of a click on a link.
  mutating func take(_ event: AlertEvent, in context: AlertContext, link: (Point) -> String?)
    -> Bool
  {
    switch event {
    case .pointerDown(let press) where press.button == .primary:
      // A click under the guard was meant for another window, and a double click is one wish.
      let address = link(press.location)
      pressed = !context.isMeant || press.clickCount > 1 ? nil : address
      return address != nil
    case .pointerUp(let point):
      guard let address = pressed.take() else { return false }
      if link(point) == address, context.isMeant { context.open(link: address) }
      return true
    case .pointerCancelled: pressed = nil
    default: break
    }
    return false
  }
}
