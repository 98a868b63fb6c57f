import XAlertBus
import XAlertSupport

/// The rows of the table. `scripts/test-debian13` reads their names here, and starts them in this
/// order, so the slow ones come first.
enum Desktop: String, CaseIterable, Sendable {
  case gnome = "gnome"
  case plasma = "plasma"
  case cinnamon = "cinnamon"
  case gnomeX11 = "gnome-x11"
  case gnomeWithoutXWayland = "gnome-no-xwayland"
  case xfce = "xfce"
  case mate = "mate"
  case sway = "sway"
  case labwc = "labwc"

  static let variable: String = "XALERT_TEST_DESKTOP"
  static let gnomes: [Desktop] = [.gnome, .gnomeX11, .gnomeWithoutXWayland]

  /// The row that this process runs.
  static var chosen: Desktop? { Environment.current[variable].flatMap(Desktop.init) }

  static func all(but others: [Desktop]) -> [Desktop] { allCases.filter { !others.contains($0) } }

  var isGnome: Bool { Desktop.gnomes.contains(self) }
  var isWayland: Bool { ![.gnomeX11, .cinnamon, .xfce, .mate].contains(self) }
  var monitorCount: Int { self == .gnome ? 2 : 1 }

  /// Whether toasts go to the desktop's notification server, which draws them its own way.
  var forwardsToasts: Bool { self == .gnomeWithoutXWayland }

  /// Whether a new window takes the keyboard from an overlay, which then has to win it back.
  var leavesGapForNewWindow: Bool {
    self == .plasma || self == .gnomeWithoutXWayland || lockRacesWithGrabs
  }

  /// The same for Alt-Tab, which no client can keep from these shells without breaking their lock.
  var leavesGapForAltTab: Bool { isGnome || self == .plasma || self == .cinnamon }

  /// Whether the lock fails if another client holds a grab at that instant.
  var lockRacesWithGrabs: Bool { self == .gnomeX11 || self == .cinnamon }

  /// Its `XDG_CURRENT_DESKTOP`.
  var identity: String {
    switch self {
    case .gnome, .gnomeX11, .gnomeWithoutXWayland: "GNOME"
    case .plasma: "KDE"
    case .cinnamon: "X-Cinnamon"
    case .xfce: "XFCE"
    case .mate: "MATE"
    case .sway: "sway"
    case .labwc: "labwc:wlroots"
    }
  }

  /// The service that locks it. With none, swaylock does.
  var screenSaver: BusEndpoint? {
    let vendor: String
    switch self {
    case .gnome, .gnomeX11, .gnomeWithoutXWayland: vendor = "gnome"
    case .plasma: vendor = "freedesktop"
    case .cinnamon, .xfce, .mate: vendor = rawValue
    case .sway, .labwc: return nil
    }
    let name = "org.\(vendor).ScreenSaver"
    return BusEndpoint(name: name, path: "/org/\(vendor)/ScreenSaver", interface: name)
  }
}
