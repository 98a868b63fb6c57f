import XAlertKit
import XAlertSupport

/// What a test's private desktop is to be like.
package struct DesktopPlan {
  /// Whom the X server lets in without its cookie.
  package enum Guests {
    case nobody, ownUser, everyone
  }

  /// In units, so that a panel is laid out alike at every scale.
  package static let standardSize: Size = Size(width: 1280, height: 800)

  /// The variables through which the tester's desktop, language and settings would get in.
  private static let barredPrefixes: [String] = [
    "XALERT_", "_XALERT_", "XDG_", "DBUS_", "WAYLAND_", "GTK_", "GDK_", "GSK_", "QT_", "KDE_",
    "GNOME_", "DESKTOP_", "LC_", "FONTCONFIG_", "FC_", "FREETYPE_", "PANGO", "XCURSOR_", "XKB_",
    "IBUS_", "AT_SPI_", "ZENITY_", "DIALOG_",
  ]
  private static let barredNames: Set<String> = [
    "LANGUAGE", "XMODIFIERS", "XENVIRONMENT", "SWAYSOCK", "I3SOCK", "WINDOWID", "SESSION_MANAGER",
    "SSH_ASKPASS_PROMPT",
  ]
  /// These are about the test, and not about the desktop.
  private static let keptNames: Set<String> = ["XALERT_RECORD", "XALERT_REFERENCES", "XALERT_TEST"]

  /// In pixels. With none, it is the standard size at this scale.
  package var size: Size?
  package var depth: Int = 24
  package var scale: Double?
  /// A theme's name, or the absolute path of its file.
  package var theme: String?
  /// With none, the tester's `FONTCONFIG_FILE` pins them.
  package var fonts: PinnedFonts?
  package var guests: Guests = .nobody
  package var hasBus: Bool = true
  /// Loading it takes as long as all the rest of the server's start.
  package var hasGLX: Bool = false

  package init() {}

  /// A theme's name as it is, or its file as programs in any folder find it.
  package static func portable(theme: String) -> String {
    guard !Setting.theme.choices.contains(theme.lowercased()) else { return theme }
    return Files.resolved(SystemText(reference: theme))?.reference ?? theme
  }

  var screen: PixelRect {
    size.map { PixelRect(Rect(size: $0)) }
      ?? PixelRect(Rect(size: DesktopPlan.standardSize), scale: scale ?? 1)
  }

  /// The size in units of the private desktop that a program is on, or else of a standard one.
  package static func size(in environment: Environment) -> Size {
    let sides = environment[Environment.testDesktop]?.split(separator: "x").compactMap {
      Double($0).flatMap { (1...1e6).contains($0) ? $0 : nil }
    }
    guard let sides, sides.count == 2 else { return standardSize }
    return Size(width: sides[0], height: sides[1])
  }

  /// The variables that put what a user keeps in `folder`, and hide what is in the tester's `home`.
  package static func usersFiles(in folder: String, home: String?) -> [String: String] {
    [
      "XDG_CONFIG_HOME": folder + "/config", "XDG_CONFIG_DIRS": "/nonexistent",
      "XDG_STATE_HOME": folder + "/state", "XDG_DATA_HOME": folder + "/data",
      Environment.testersHome: home ?? "",
    ]
  }

  /// The variables of programs on this desktop, whose own files are in `folder`.
  func environment(from testers: Environment, in folder: String) -> Environment {
    var environment = testers
    environment.variables = testers.variables.filter { name, _ in
      let isBarred =
        DesktopPlan.barredNames.contains(name)
        || DesktopPlan.barredPrefixes.contains(where: name.hasPrefix)
      return !isBarred || DesktopPlan.keptNames.contains(name) || name.hasPrefix(Keeper.prefix)
        || (fonts == nil && name.hasPrefix("FONTCONFIG_"))
    }
    let units = screen.rect(atScale: scale ?? 1)
    let pinned: [String: String?] = [
      "XAUTHORITY": folder + "/Xauthority", "XDG_SESSION_TYPE": "x11",
      "XDG_RUNTIME_DIR": folder + "/run", "XDG_CACHE_HOME": folder + "/cache",
      "DBUS_SESSION_BUS_ADDRESS": hasBus ? "unix:path=\(folder)/run/bus" : nil,
      // There, logind would tell of the tester's own lock screen.
      "DBUS_SYSTEM_BUS_ADDRESS": "unix:path=/nonexistent",
      "FONTCONFIG_FILE": fonts.map { _ in folder + "/fonts.conf" },
      "XCOMPOSEFILE": folder + "/compose", "NO_AT_BRIDGE": "1",
      "LC_ALL": "C.UTF-8", "LANG": "C.UTF-8", "TZ": "UTC",
      "XALERT_ANIMATION": "none", "XALERT_GUARD": "0", "XALERT_THEME": theme,
      "XALERT_SCALE": scale.map { String($0) },
      Environment.testDesktop: "\(units.width)x\(units.height)",
    ]
    environment.variables.merge(pinned.compactMapValues { $0 }) { $1 }
    environment.variables.merge(DesktopPlan.usersFiles(in: folder, home: testers["HOME"])) { $1 }
    return environment
  }
}
