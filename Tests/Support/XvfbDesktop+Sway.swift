import XAlertCommand
import XAlertSupport

extension XvfbDesktop {
  /// Set to `wayland`, this variable puts sway on every desktop that ``make`` gives.
  static let systemVariable: String = "XALERT_TEST_SYSTEM"

  package var isWayland: Bool { guest != nil }

  /// Whether sway shows nothing but its grey wallpaper. Every tenth pixel is enough to find a window.
  package var isSwayBare: Bool {
    get throws {
      let screen = try screenshot()
      return stride(from: 0, to: screen.height, by: 10).allSatisfy { y in
        stride(from: 0, to: screen.width, by: 10).allSatisfy { x in
          screen.color(at: Point(x: Double(x), y: Double(y))).isClose(to: Color(hex: 0x3F3F3F))
        }
      }
    }
  }

  /// Fills the screen with sway, and sends later programs there. Keys, clicks and screenshots still
  /// go through Xvfb, so the same test runs on both systems.
  @discardableResult
  package func startSway(xWayland: Bool = false) throws -> RunningProgram {
    let (user, screen) = (try Unprivileged(), try screenshot())
    // Sway does not follow Xvfb's layout, so it is told where `type` puts the first letter that
    // the layout lacks. In these tests, that is an é.
    let keymap = try user.home.write(
      "keymap",
      """
      xkb_keymap {
        xkb_keycodes { include "evdev" };
        xkb_types { include "complete" };
        xkb_compat { include "complete" };
        xkb_symbols { include "pc+us+inet(evdev)" key <I248> { [eacute] }; };
      };
      """)
    // A Wayland window is not told where it is, so its frames are right only in the corner.
    let configuration = try user.home.write(
      "config",
      """
      output * mode \(screen.width)x\(screen.height) bg #3f3f3f solid_color
      input * xkb_file \(keymap)
      xwayland \(xWayland ? "enable" : "disable")
      default_floating_border none
      for_window [title=".*"] floating enable, move position 0 0
      exec echo "$WAYLAND_DISPLAY $SWAYSOCK \(xWayland ? "$DISPLAY" : "")" > \(user.home["names"])
      """)
    let sway = try start(
      user.command(["sway", "-c", configuration]),
      variables: user.variables.merging(["WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"]) { $1 })
    var names: [UInt8] = []
    try waitUntil("sway started: \(sway.errors)") {
      names = (try? user.home.read("names")) ?? []
      return names.last == UInt8(ascii: "\n")
    }
    try waitUntil("sway filled the screen") { try isSwayBare }
    let words = String(decoding: names, as: UTF8.self).split(whereSeparator: \.isWhitespace)
    environment["WAYLAND_DISPLAY"] = user.home[String(words[0])]
    environment["XALERT_TEST_SWAY"] = String(words[1])
    environment["DISPLAY"] = words.dropFirst(2).first.map(String.init)
    let alerts = try RemoteDesktop(.wayland, environment: Environment(environment)).alerts
    guest = (sway, alerts, user)
    return sway
  }
}
