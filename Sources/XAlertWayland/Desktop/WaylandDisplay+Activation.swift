import Glibc
import XAlertCore
import XAlertSupport
import XAlertWindowing

/// Handing the focus from one program to another, by xdg-activation.
extension WaylandDisplay {
  private static let variable: String = "XDG_ACTIVATION_TOKEN"
  /// For this long after a click, a program that comes to the front is the user's wish.
  private static let inputLife: Duration = .seconds(2)

  var launchID: StartupID? {
    StartupID(Environment.rawVariable(Self.variable) ?? Environment.rawVariable(StartupID.variable))
  }

  /// Lets a new window take the focus with its launcher's token, which no child may claim too.
  func useLaunchToken(for surface: Surface) {
    guard let token = Environment.variable(Self.variable) else { return }
    unsetenv(Self.variable)
    registry[XdgActivationV1.self].activate(token, surface.proxy)
  }

  /// A token that no input stands behind gets a window pointed out, but not the focus.
  func callAttention(to surface: Surface) {
    guard registry.has(XdgActivationV1.name), let seat = seats.first,
      let token = requestToken(for: nil, serial: 0, on: seat)
    else { return }
    registry[XdgActivationV1.self].activate(token, surface.proxy)
  }

  /// A token with which another program may take the focus, for the input that has just come.
  ///
  /// KWin grants one only to the surface that has the keyboard, and sway only to one that has that
  /// or the pointer. A toast never has the keyboard, and has gone by the time that its answer is
  /// passed on, so a stand-in asks for it.
  package func makeActivationToken() -> String? {
    guard let seat = activeSeat, registry.has(XdgActivationV1.name) else { return nil }
    if let focus = seat.keyboard?.focus, focus.window?.life.isOpen == true {
      return requestToken(for: focus, serial: seat.serial, on: seat)
    }
    // No prompt may lose a key to it, and what is raised would lie beneath that anyway.
    let board = commons.queue.board
    board.scan()
    let hasPrompt = board.records.contains { $0.notice.mode == .overlay && $0.layer != nil }
    guard registry.has(ZwlrLayerShellV1.name), seat.keyboard != nil, !hasPrompt,
      connection.clock.now - seat.inputTime < Self.inputLife
    else { return requestToken(for: nil, serial: seat.serial, on: seat) }
    return withKeyboard(of: seat) { requestToken(for: $0, serial: $1, on: seat) }
  }

  private func requestToken(for surface: Surface?, serial: Int, on seat: Seat) -> String? {
    let request = registry[XdgActivationV1.self].getActivationToken()
    var token: String?
    request.follow { token = $0.text(0) }
    request.setSerial(serial, seat.proxy)
    if let surface { request.setSurface(surface.proxy) }
    request.commit()
    connection.roundTrip()
    request.destroy()
    return token
  }

  /// Gives one clear pixel the keyboard, for as long as `body` runs. That also gets the serial of
  /// the latest event that proves it.
  private func withKeyboard(of seat: Seat, _ body: (Surface, Int) -> String?) -> String? {
    let (surface, keyboard) = (Surface(registry: registry), seat.proxy.getKeyboard())
    let (overlayLayer, exclusive) = (3, 1)
    let role = registry[ZwlrLayerShellV1.self].getLayerSurface(
      surface.proxy, nil, overlayLayer, "xalert-token")
    var serial = seat.serial
    keyboard.follow { if $0.name == "enter" { serial = $0[0] } }
    role.follow { [weak role] in
      if $0.name == "configure" { role?.ackConfigure($0[0]) }
    }
    defer {
      for part in [keyboard, role] { part.destroy() }
      surface.destroy()
      // The focus must be back before the other program asks for it.
      connection.roundTrip()
    }
    role.setSize(1, 1)
    role.setKeyboardInteractivity(exclusive)
    surface.limitInput(to: PixelRect(.zero))
    surface.commit()
    connection.roundTrip()
    let pixel = PixelRect(x: 0, y: 0, width: 1, height: 1)
    _ = surface.show(Surface.Content(size: pixel.rect.size, pixels: pixel))
    surface.commit()
    connection.roundTrip()
    return body(surface, serial)
  }
}
