import XAlertBus
import XAlertSupport
import XAlertTestSupport

/// How each desktop starts, with its own locker, and with nothing that locks it by itself.
extension Account {
  static let gnomeShell: BusEndpoint = BusEndpoint(
    name: "org.gnome.Shell", path: "/org/gnome/Shell", interface: "org.freedesktop.DBus.Properties")
  static let wallpaper: UInt32 = 0xC8A078
  private static let wallpaperName: String = "#" + String(wallpaper, radix: 16)
  /// A compositor runs this, to say where its clients find it.
  private static let reporter: String = "sh -c 'env > env.new; mv env.new env'"

  var isInOverview: Bool {
    let names: [BusArgument] = [.text("org.gnome.Shell"), .text("OverviewActive")]
    return bus.callAndWait("Get", names, at: Account.gnomeShell)?.first?.number == 1
  }

  func start(_ desktop: Desktop) throws {
    // With no window manager on the Xvfb, keys go to the window under the pointer.
    try screen.move(to: Point(x: 500, y: 400))
    switch desktop {
    case .gnome, .gnomeX11, .gnomeWithoutXWayland: try startGnome(desktop)
    case .plasma: try startPlasma()
    case .sway, .labwc: try startWlroots(desktop)
    case .xfce:
      try startX11(manager: ["xfwm4", "--compositor=on"], locker: ["xfce4-screensaver"])
    case .mate:
      try set("org.mate.screensaver", ["idle-activation-enabled": "false"])
      try startX11(manager: ["marco", "--composite"], locker: ["mate-screensaver"])
    case .cinnamon:
      // Its locker finds the session with loginctl, which asks nothing unless this is there.
      try screen.run(["mkdir", "/run/systemd/system"])
      try set("org.cinnamon", ["startup-animation": "false"])
      try startX11(
        manager: ["cinnamon", "--x11", "--sm-disable"], locker: ["cinnamon-screensaver", "--hold"])
      try waitForService("org.Cinnamon")
    }
    if let service = desktop.screenSaver { try waitForService(service.name) }
  }

  /// Does what the switch in the desktop's settings does.
  func setDark(_ isDark: Bool, on desktop: Desktop) throws {
    if desktop.isGnome {
      try set("org.gnome.desktop.interface", ["color-scheme": isDark ? "prefer-dark" : "default"])
    } else {
      try run("plasma-apply-colorscheme", isDark ? "BreezeDark" : "BreezeLight")
    }
  }

  private func startGnome(_ desktop: Desktop) throws {
    try set(
      "org.gnome.desktop.background",
      ["picture-options": "none", "primary-color": Account.wallpaperName])
    try set("org.gnome.shell", ["welcome-dialog-last-shown-version": "'999'"])
    try set("org.gnome.desktop.session", ["idle-delay": "0"])
    try set("org.gnome.desktop.interface", ["enable-hot-corners": "false"])
    // The shell has a lock only where GDM is there to check the password.
    let gdm = "org.gnome.DisplayManager"
    let version = BusInterface.Property("Version", type: "s") { .text("48.0") }
    logind.bus.export(
      [BusInterface(gdm + ".Manager", [], properties: [version])],
      at: "/org/gnome/DisplayManager/Manager")
    guard logind.bus.claim(gdm) else { throw TestFailure("GDM's name is taken") }

    let flags =
      desktop.isWayland
      ? ["--nested", "--wayland"] + (desktop == .gnome ? [] : ["--no-x11"]) : ["--x11"]
    if desktop.isWayland { export(["WAYLAND_DISPLAY": "wayland-0"]) }
    let size = Picture.monitorSize
    let shell = try start(
      ["env", "-u", "WAYLAND_DISPLAY", "gnome-shell", "--sm-disable"] + flags,
      variables: [
        "MUTTER_DEBUG_NUM_DUMMY_MONITORS": String(desktop.monitorCount),
        "MUTTER_DEBUG_DUMMY_MODE_SPECS": "\(Int(size.width))x\(Int(size.height))",
      ])
    try eventually("the shell started: \(shell.errors)", timeout: .seconds(90)) {
      shell.errors.contains("GNOME Shell started")
    }
    if desktop.isWayland {
      let display = shell.errors.firstMatch(of: /public X11 display (:\d+)/).map { String($0.1) }
      let key = Files.names(in: home.path).first { $0.hasPrefix(".mutter-Xwaylandauth") }
      export(["DISPLAY": display, "XAUTHORITY": key.map { home[$0] }])
    }
    try startServices(["org.gnome.ScreenSaver", "org.gnome.Shell.Notifications"])
    if desktop != .gnomeWithoutXWayland {
      try start(["/usr/libexec/gsd-xsettings"])
      try waitForService("org.gtk.Settings")
    }
    try startServices(["org.freedesktop.portal.Desktop"])
    try screen.key("Escape")
    try eventually("the overview closed") { !isInOverview }
  }

  private func startPlasma() throws {
    export(["KDE_SESSION_VERSION": "6", "KDE_FULL_SESSION": "true", "XDG_MENU_PREFIX": "plasma-"])
    try write(".config/kscreenlockerrc", "[Daemon]\nAutolock=false\nLockGrace=0\n")
    try write(".config/kded5rc", "[Module-plasma-welcome]\nautoload=false\n")
    let size = Picture.monitorSize
    try startCompositor(
      [
        "kwin_wayland", "--x11-display", screen.name, "--width=\(Int(size.width))",
        "--height=\(Int(size.height))", "--xwayland", Account.reporter,
      ], variables: ["KWIN_COMPOSE": "Q"])
    export(["QT_QPA_PLATFORM": "wayland"])
    try start(["plasmashell"])
    try waitForService("org.kde.plasmashell")
    try startServices(["org.freedesktop.portal.Desktop"])
  }

  private func startWlroots(_ desktop: Desktop) throws {
    // Alt-Tab is labwc's own, and on sway a binding that many add.
    try write(
      ".config/sway/config", "bindsym Mod1+Tab focus next\nexec \(Account.reporter)\n")
    try startCompositor(
      desktop == .sway ? ["sway"] : ["labwc", "--startup", Account.reporter],
      variables: ["WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"])
    try start(["swaybg", "--color", Account.wallpaperName])
  }

  private func startX11(manager: [String], locker: [String]) throws {
    let program = try start(manager)
    try eventually("\(manager) started: \(program.errors)", timeout: .seconds(90)) {
      let report = try screen.report
      return report.hasWindowManager && report.isComposited
    }
    try start(locker)
  }

  private func startCompositor(_ words: [String], variables: [String: String]) throws {
    let compositor = try start(words, variables: variables)
    try eventually("\(words) started: \(compositor.errors)", timeout: .seconds(90)) {
      read("env") != nil
    }
    let lines = (read("env") ?? "").split(separator: "\n")
    for name in ["WAYLAND_DISPLAY", "DISPLAY", "XAUTHORITY", "SWAYSOCK"] {
      let line = lines.first { $0.hasPrefix(name + "=") }
      export([name: line.map { String($0.dropFirst(name.count + 1)) }])
    }
  }

  /// In a real session, other programs have started these by the time that an alert comes.
  private func startServices(_ names: [String]) throws {
    for name in names {
      bus.call("StartServiceByName", [.text(name), .uint32(0)], at: .driver) { _ in }
    }
    for name in names { try waitForService(name) }
  }

  private func set(_ schema: String, _ values: [String: String]) throws {
    for (key, value) in values { try run("gsettings", "set", schema, key, value) }
  }
}
