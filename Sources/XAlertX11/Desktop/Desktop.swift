import CXAlertX11
import XAlertCore
import XAlertSupport
import XAlertWindowing

/// The screen and its settings, as read at one moment.
struct Desktop: Equatable {
  struct Monitor: Equatable {
    let name: Atom
    let frame: PixelRect
    let isPrimary: Bool
  }

  let bounds: PixelRect
  /// Never empty.
  let monitors: [Monitor]
  let isComposited: Bool
  let look: DesktopLook
  let settingsOwner: Window

  /// `other` shares the round trip.
  @MainActor
  init(on connection: Connection, alongside other: () -> Void = {}) {
    let (atoms, root) = (connection.atoms, connection.root)
    let asked = (
      owners: connection.askOwners(of: [atoms[.compositorSelection], atoms[.settingsSelection]]),
      resources: connection.askProperties([(connection.firstRoot, .resourceManager)]),
      root: connection.askFacts(about: [root]), monitors: connection.askMonitors()
    )
    other()
    let (owners, resourceText) = (asked.owners(), asked.resources()[0]?.text)
    let bounds = asked.root().first?.frame ?? PixelRect(x: 0, y: 0, width: 1, height: 1)
    self.bounds = bounds
    isComposited = owners[0] != 0
    settingsOwner = owners[1]
    let found = asked.monitors().compactMap { listed in
      listed.frame.intersection(bounds).map {
        Monitor(name: listed.name, frame: $0, isPrimary: listed.isPrimary)
      }
    }
    monitors = found.isEmpty ? [Monitor(name: 0, frame: bounds, isPrimary: true)] : found

    let stored = owners[1] == 0 ? nil : connection.property(atoms[.settings], of: owners[1])
    let settings = XSettings(stored?.bytes ?? [])
    let pinned = connection.pinnedLook
    var rendering = connection.rendering(fromResources: resourceText)
    (rendering.fontRules, rendering.iconTheme) = (pinned?.fontRules, pinned?.iconTheme)
    rendering.hasOnlySystemIcons = pinned != nil
    look = DesktopLook(
      settings: settings, gtkTheme: pinned == nil ? Environment.variable("GTK_THEME") : nil,
      resources: rendering)
  }

  /// The monitor with this name, else the focused window's, else the pointer's. XWayland loses
  /// track of the pointer over native windows, so there the primary one stands in.
  @MainActor
  func monitor(named name: String?, in session: Session) -> Monitor {
    let (connection, primary) = (session.connection, monitors.firstIndex(where: \.isPrimary) ?? 0)
    if let name {
      let names = monitors.enumerated().map { connection.name(of: $1.name) ?? String($0) }
      if let index = MonitorName.find(name, among: names, primary: primary) {
        return monitors[index]
      }
    }
    guard monitors.count > 1 else { return monitors[0] }
    let focus = session.keyboard.focus.userWindow(whileFocusIsOn: connection.inputFocus)
    let focused = focus > 1 && focus != connection.root ? connection.frame(of: focus) : nil
    let points = [focused?.rect.center, session.kind == .xWayland ? nil : connection.pointer]
    return points.compactMap { $0.flatMap(monitor(at:)) }.first ?? monitors[primary]
  }

  func monitor(at point: Point) -> Monitor? { monitors.first { $0.frame.rect.contains(point) } }

  /// The monitor that shows most of `frame`.
  func monitor(holding frame: PixelRect) -> Monitor {
    func share(_ monitor: Monitor) -> Int { monitor.frame.intersection(frame)?.area ?? 0 }
    return monitors.max { share($0) < share($1) } ?? monitors[0]
  }
}

extension Connection {
  /// The root of screen 0, which holds the resources of every screen.
  var firstRoot: Window { XRootWindow(display, 0) }

  fileprivate func askMonitors() -> Pending<[Desktop.Monitor]> {
    guard offers(xalert_randr_extension()) else { return { [] } }
    xcb_discard_reply(xcb, xcb_randr_query_version(xcb, 1, 5).sequence)
    let cookie = xcb_randr_get_monitors(xcb, UInt32(root), 1)
    return { [self] in
      take(xcb_randr_get_monitors_reply(xcb, cookie, nil)) { reply in
        var list = xcb_randr_get_monitors_monitors_iterator(reply)
        return (0..<list.rem).map { _ in
          let info = list.data.pointee
          xcb_randr_monitor_info_next(&list)
          let frame = PixelRect(
            x: Int(info.x), y: Int(info.y), width: Int(info.width), height: Int(info.height))
          return Desktop.Monitor(name: Atom(info.name), frame: frame, isPrimary: info.primary != 0)
        }
      } ?? []
    }
  }
}
