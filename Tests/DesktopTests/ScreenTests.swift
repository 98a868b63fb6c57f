import Glibc
import Testing
import XAlertTestSupport

/// Monitors, depths and the desktop's settings.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct ScreenTests {
  @Test func thePanelIsCentredOnOneMonitorAndTheBackdropCoversAll() throws {
    let desktop = try XvfbDesktop.make(width: 1280, height: 480)
    try desktop.paintWallpaper()
    try desktop.run(["xrandr", "--setmonitor", "left", "640/170x480/130+0+0", "screen"])
    try desktop.run(["xrandr", "--setmonitor", "right", "640/170x480/130+640+0", "none"])
    func centre(_ flags: String...) throws -> Double {
      let message = try desktop.start([Project.program(), "message", "Hi"] + flags)
      let frame = try desktop.waitForAlert().frame
      let screen = try desktop.screenshot()
      #expect(
        [1, 1278].allSatisfy {
          screen.color(at: Point(x: $0, y: 478)).isClose(to: XvfbDesktop.wallpaper.dimmed)
        })
      try desktop.key("Return")
      try message.wait()
      return frame.center.x
    }
    #expect(try centre() == 320)
    #expect(try centre("--monitor", "right") == 960)
    try desktop.move(to: Point(x: 1200, y: 10))
    #expect(try centre() == 960)
    let neighbour = try Neighbour(on: desktop)
    let window = neighbour.openWindow(Rect(x: 10, y: 10, width: 50, height: 50), color: 0)
    try desktop.run(["xdotool", "windowfocus", "--sync", "\(window)"])
    #expect(try centre() == 320)
  }

  @Test func thePanelCentresAgainWhenTheScreenTurnsUpright() throws {
    let desktop = try XvfbDesktop.make()
    try desktop.paintWallpaper()
    let confirm = try desktop.xalert("confirm", "Go?")
    try desktop.waitForAlert()
    let resize =
      "xrandr --newmode tall 30 480 480 480 480 700 700 700 700 && xrandr --addmode screen tall && xrandr --output screen --mode tall"
    #expect(try desktop.run(["sh", "-c", resize]).status == 0)
    try waitUntil("it was centred") { try desktop.waitForAlert().frame.center.x == 240 }
    try desktop.waitForColor(XvfbDesktop.wallpaper.dimmed, at: Point(x: 478, y: 698))
    try desktop.click("OK")
    #expect(try confirm.wait().status == 0)
  }

  @Test(arguments: [16, 30], ["overlay", "window"]) func otherDepthsKeepTheirColours(
    depth: Int, mode: String
  ) throws {
    let desktop = try XvfbDesktop.make(width: 640, height: 480, depth: depth)
    try desktop.paintWallpaper()
    try desktop.xalert("message", "Hi", "--mode", mode)
    let button = try desktop.waitForAlert().control("OK").frame
    let screen = try desktop.screenshot()
    #expect(screen.color(at: button.center.offsetBy(x: 100)).isClose(to: Theme.light.accent))
    #expect(
      screen.color(at: .zero).isClose(
        to: mode == "overlay" ? XvfbDesktop.wallpaper.dimmed : XvfbDesktop.wallpaper))
  }

  @Test func theXftResourcesAreReadAndFollowed() throws {
    let desktop = try XvfbDesktop.make()
    func look(after resources: String) throws -> [String] {
      try desktop.run(["xrdb", "-nocpp", "-merge"], input: resources)
      let look = try desktop.report.look.rendering
      return ["\(look.scale)", look.hintStyle, look.subpixelOrder, "\(look.isAntialiased)"]
    }
    #expect(try look(after: "Other.name: 1\n") == ["1.0", "hintslight", "none", "true"])
    try desktop.xalert("message", "Hi")
    #expect(try desktop.waitForAlert().frame.width == 400)
    #expect(
      try look(after: "*dpi: 144\nXft.hintstyle: HintMedium \nXft.rgba: bgr\nXft.antialias: off\n")
        == ["1.5", "hintmedium", "bgr", "false"])
    try waitUntil("the scale changed") { try desktop.waitForAlert().frame.width == 600 }
    #expect(try look(after: "Xft.hinting: false\nXft.dpi: nan\n").prefix(2) == ["1.0", "hintnone"])
  }

  @Test func settingsFollowXSettingsThenResourcesAndChangeLive() throws {
    let desktop = try XvfbDesktop.make()
    let scratch = try Scratch()
    try desktop.run(["xrdb", "-nocpp", "-merge"], input: "Xft.dpi: 144\n")
    try desktop.xalert("message", "Hi")
    #expect(try desktop.waitForAlert().frame.width == 600)

    let settings =
      "Xft/DPI 122880\nNet/ThemeName \"Adwaita-dark\"\nGtk/FontName \"DejaVu Sans 12\"\nGtk/EnableAnimations 0\n"
    try desktop.start(["xsettingsd", "-c", scratch.write("settings", settings)])
    try waitUntil("the scale changed") { try desktop.waitForAlert().frame.width == 500 }
    #expect(try !desktop.report.look.isAnimated)
    let shown = try desktop.panelPicture()
    try RunningProgram.xalert([
      "message", "Hi", "--scale=1.25", "--theme=dark", "--font=DejaVu Sans 12", "--render",
      scratch["drawn.png"],
    ])
    let inside = Rect(x: 20, y: 20, width: 460, height: Double(shown.height - 40))
    #expect(
      try Picture(contentsOf: scratch["drawn.png"]).cropped(to: inside.offsetBy(x: 60, y: 60))
        == shown.cropped(to: inside))
  }
}
