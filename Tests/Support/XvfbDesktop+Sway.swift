import AlertCommand
import AlertSupport

extension XvfbDesktop {
  /// Set to `wayland`, this variable puts sway on every desktop that ``make`` gives.
  static let systemVariable: String = "XALERT_TEST_SYSTEM"

  /// Fills the screen with sway, and sends later programs there. Keys, clicks and screenshots still
  /// go through Xvfb, so the same test runs on both systems.
  @discardableResult
  package func startSway(xWayland: Bool = false) throws -> RunningProgram {
    let (user, screen) = (try Unprivileged(), try screenshot())
    // A Wayland window is not told where it is, so its frames are right only in the corner.
    let configuration = try user.home.write(
      "config",
      """
      output * mode \(screen.width)x\(screen.height)
      xwayland \(xWayland ? "enable" : "disable")
      default_floating_border none
      for_window [title=".*"] floating enable, move position 0 0
      exec echo "$WAYLAND_DISPLAY \(xWayland ? "$DISPLAY" : "")" > \(user.home["names"])
      """)
    let sway = try start(
      user.command(["sway", "-c", configuration]),
      variables: user.variables.merging(["WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"]) { $1 })
    var names: [UInt8] = []
    try waitUntil("sway started: \(sway.errors)") {
      names = (try? user.home.read("names")) ?? []
      return names.last == UInt8(ascii: "\n")
    }
    let words = String(decoding: names, as: UTF8.self).split(whereSeparator: \.isWhitespace)
    environment["WAYLAND_DISPLAY"] = user.home[String(words[0])]
    environment["DISPLAY"] = words.dropFirst().first.map(String.init)
    guest = (try RemoteDesktop(.wayland, environment: Environment(environment)).alerts, user)
    return sway
  }
}
