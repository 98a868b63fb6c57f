import Glibc
import XAlertSupport

/// What a packet between a session and a call says. The number of the call's alert follows it, and
/// then the values that are named here.
package enum SessionMessage: Int, CaseIterable, Sendable {
  case nothing

  // From the session.
  /// ``SessionMessage/edition``, ``displays(in:)``, whether it is an overlay, its program, and
  /// the `XAUTHORITY` with which it has reached the display, if it has.
  case greeting
  /// `ScreenFacts` if they are new, the status, whether it can paint, and ``frameSample`` on screen.
  case state
  /// When it was made, and the input.
  case input
  /// A `RawKey`, which the call's screen reader and input method see first.
  case offer
  case caughtUp, synced
  /// Whether the queue is full, and the description.
  case failure

  // From the call.
  /// A `StageClaim`.
  case open
  /// A `PanelLook`, the scale, the bitmap's width and height, and its rows from this one on.
  case paint
  /// Whether the key that was offered is consumed.
  case verdict
  /// Each is a call to the window, with its arguments.
  case close, catchUp, sync, setReader, setCaret, forgetComposition, copy, paste, openLink

  /// Goes up with any change to the messages. A call of another edition opens its own window.
  package static let edition: Int = 2
  /// Where this lies on the screen tells where any part of the panel does.
  package static let frameSample: Rect = Rect(x: 0, y: 0, width: 10_000, height: 10_000)

  package static func socketName(for session: String) -> String {
    "xalert-session/\(geteuid())/\(session)"
  }

  /// A call that its script has sent to another display is none of the session's.
  package static func displays(in environment: Environment) -> [String] {
    let name = environment["DISPLAY"]
    return [
      DisplayServer.number(ofX: name).map { String($0) } ?? name ?? "",
      environment["WAYLAND_DISPLAY"] ?? "",
    ]
  }

  package func wire<each Value: Wired>(for serial: Int = 0, _ values: repeat each Value) -> Wire {
    var wire = Wire()
    wire.write(rawValue, serial)
    wire.write(repeat each values)
    return wire
  }

  /// Reads what every packet starts with.
  package static func read(from wire: inout Wire) -> (message: SessionMessage, serial: Int) {
    (SessionMessage(rawValue: wire.read()) ?? .nothing, wire.read())
  }
}
