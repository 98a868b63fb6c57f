import XAlertCore

/// One user's keyboard, pointer and touchscreen, each of which may come and go, and clipboards.
@MainActor
final class Seat {
  let id: Int
  let proxy: Proxy<WlSeat>
  unowned let display: WaylandDisplay
  let textInput: TextInput
  private(set) var keyboard: Keyboard?
  /// That of the last input, by which the compositor knows that a copy is the user's doing.
  private(set) var serial: Int = 0
  private(set) var inputTime: Duration = .zero
  private var pointer: Pointer?
  private var touch: Touch?
  private let selections: [Clipboard: Selection]

  init(id: Int, in display: WaylandDisplay) {
    (self.id, self.display) = (id, display)
    let proxy: Proxy<WlSeat> = display.registry.bind(id)
    self.proxy = proxy
    textInput = TextInput(of: proxy, registry: display.registry)
    selections = [Clipboard.standard, .primary].reduce(into: [:]) {
      $0[$1] = Selection($1, of: proxy, registry: display.registry)
    }
    proxy.follow { [weak self] in
      if $0.name == "capabilities" { self?.follow(capabilities: $0[0]) }
    }
  }

  subscript(clipboard: Clipboard) -> Selection? { selections[clipboard] }

  func noteInput(serial: Int) {
    (self.serial, inputTime, display.activeSeat) = (serial, display.connection.clock.now, self)
  }

  private func follow(capabilities: Int) {
    pointer = capabilities & 1 == 0 ? nil : pointer ?? Pointer(of: self)
    keyboard = capabilities & 2 == 0 ? nil : keyboard ?? Keyboard(of: self)
    touch = capabilities & 4 == 0 ? nil : touch ?? Touch(of: self)
    proxy.connection.noteChange()
  }
}
