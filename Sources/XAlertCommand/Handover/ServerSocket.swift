import Glibc
import XAlertKit
import XAlertSupport

/// Where `xalert-notifyd` takes the toasts of `xalert notify`: an abstract socket that is named
/// after its user and its display. Learning that no server runs so costs one failed `connect`, and
/// needs no bus.
@MainActor
package struct ServerSocket {
  private let name: String

  /// That of the server which shows its toasts on `display`.
  package init?(on display: DisplayServer, environment: Environment) {
    guard
      let name = display.xName.flatMap(ServerSocket.name(ofX:))
        ?? ServerSocket.name(ofCompositorIn: environment)
    else { return nil }
    self.name = name
  }

  private init(name: String) { self.name = name }

  /// A line to this user's server on the display that a toast would go to, if one runs there.
  static func connect(wanting system: AlertSettings.DisplaySystem?, environment: Environment)
    -> LineChannel?
  {
    func connect(_ name: String?) -> LineChannel? { name.flatMap { ServerSocket(name: $0).open() } }
    // If a compositor is chosen over it, this X server is that compositor's XWayland.
    if system != .wayland, let channel = connect(environment["DISPLAY"].flatMap(name(ofX:))) {
      return channel
    }
    guard system == .wayland || (system != .x11 && environment["WAYLAND_DISPLAY"] != nil),
      let channel = connect(name(ofCompositorIn: environment))
    else { return nil }
    let server = XServer(environment)
    let probe = DesktopProbe(environment, onlyWatches: true, isXWayland: server.isXWayland)
    if (try? DisplayChoice(system, environment: environment, probe: probe))?.isWayland == true {
      return channel
    }
    channel.close()
    return nil
  }

  /// Hands over each line that this user opens. If another server has the display, that begins when
  /// it ends: of two that start together, the one with the socket may lose the bus's name.
  package func listen(tries: Int = 3, _ accept: @escaping @MainActor (LineChannel) -> Void) {
    let listener = UnixSocket.listen(named: socketName) { accept(LineChannel($0)) }
    if listener == nil { waitForName(tries: tries, accept) }
  }

  private func waitForName(tries: Int, _ accept: @escaping @MainActor (LineChannel) -> Void) {
    let retry: @MainActor (Int) -> Void = { left in
      DispatchClock.main.schedule(after: .milliseconds(100)) { listen(tries: left, accept) }
    }
    guard let holder = open() else {
      // Its holder may be just starting or ending.
      guard tries == 1 else { return retry(tries - 1) }
      return Output.warn(
        "the socket for 'xalert notify' is taken, so a pause cannot hold its toasts; "
          + "find the holder with 'ss -xlp'", from: "xalert-notifyd")
    }
    holder.read { _ in
    } onEnd: {
      holder.close()
      retry(tries)
    }
  }

  private var socketName: String { "xalert-notifyd/\(geteuid())/\(name)" }

  private func open() -> LineChannel? {
    UnixSocket.connect(named: socketName).map(LineChannel.init)
  }

  /// The same for each spelling of one screen, such as `:0` and `unix:0.0`.
  static func name(ofX display: String) -> String? {
    guard let colon = display.lastIndex(of: ":") else { return nil }
    let numbers = display[colon...].dropFirst().split(separator: ".").compactMap { UInt($0) }
    guard let number = numbers.first else { return nil }
    let host = DisplayServer.number(ofX: display) == nil ? display[..<colon] : ""
    return "\(host):\(number).\(numbers.dropFirst().first ?? 0)"
  }

  /// The same for each path to one socket.
  static func name(ofCompositorIn environment: Environment) -> String? {
    var facts = stat()
    guard let path = CompositorSocket.path(in: environment),
      stat(path.systemText.cString, &facts) == 0
    else { return nil }
    return "wayland-\(facts.st_dev)-\(facts.st_ino)"
  }
}
