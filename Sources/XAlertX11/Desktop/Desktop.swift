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

  @MainActor
  init(on connection: Connection) {
    let (atoms, root) = (connection.atoms, connection.root)
    let asked = (
      owners: connection.askOwners(of: [atoms[.compositorSelection], atoms[.settingsSelection]]),
      resources: connection.askProperties([(connection.firstRoot, .resourceManager)]),
      root: connection.askFacts(about: [root])
    )
    let listed = connection.monitors
    let (owners, resourceText) = (asked.owners(), asked.resources()[0]?.text)
    let bounds = asked.root().first?.frame ?? PixelRect(x: 0, y: 0, width: 1, height: 1)
    self.bounds = bounds
    isComposited = owners[0] != 0
    settingsOwner = owners[1]
    let found = listed.compactMap { name, frame, isPrimary in
      frame.intersection(bounds).map { Monitor(name: name, frame: $0, isPrimary: isPrimary) }
    }
    monitors = found.isEmpty ? [Monitor(name: 0, frame: bounds, isPrimary: true)] : found

    let stored = owners[1] == 0 ? nil : connection.property(atoms[.settings], of: owners[1])
    let settings = XSettings(stored?.bytes ?? [])
    look = DesktopLook(
      settings: settings, gtkTheme: Environment.variable("GTK_THEME"),
      resources: connection.rendering(fromResources: resourceText))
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
    let focus = session.keyboard.focus.userWindow()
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

  var pointer: Point? { pointerState?.place }

  var pointerState: (place: Point, modifiers: UInt32)? {
    var (top, child): (Window, Window) = (0, 0)
    var (x, y, localX, localY, mask): (Int32, Int32, Int32, Int32, UInt32) = (0, 0, 0, 0, 0)
    guard isAlive, XQueryPointer(display, root, &top, &child, &x, &y, &localX, &localY, &mask) != 0
    else { return nil }
    return (Point(x: Double(x), y: Double(y)), mask)
  }

  fileprivate var monitors: [(name: Atom, frame: PixelRect, isPrimary: Bool)] {
    var count: Int32 = 0
    guard firstEvent(of: XRRQueryExtension) != nil,
      let list = XRRGetMonitors(display, root, 1, &count)
    else { return [] }
    defer { XRRFreeMonitors(list) }
    return UnsafeBufferPointer(start: list, count: Int(max(0, count))).map {
      ($0.name, PixelRect($0.x, $0.y, $0.width, $0.height, border: 0), $0.primary != 0)
    }
  }
}
