import CXAlertX11
import XAlertCore
import XAlertWindowing

/// What a window opens at, as the desktop was when it was asked for.
@MainActor
struct Anchor {
  /// The program's window that it belongs to.
  let parent: Window?
  /// What it is centred on, or lies in a corner of. With `nil`, that is its monitor.
  private let area: PixelRect?
  private let corner: AlertSettings.Corner?
  /// Whether the user named the place, which a window manager then has to keep.
  let isUsers: Bool

  init(for options: AlertOptions, on connection: Connection, desktop: Desktop) {
    let parent = options.parentWindow.flatMap { connection.shownClient(holding: Window($0)) }
    self.parent = parent
    switch options.window.position {
    case .corner(let corner, let x, let y):
      let screen = desktop.bounds
      self.corner = corner
      area = PixelRect(
        x: corner.isLeft ? screen.x + x : screen.maxX - x - 1,
        y: corner.isTop ? screen.y + y : screen.maxY - y - 1, width: 1, height: 1)
    case .pointer:
      corner = nil
      area = connection.pointer.map { PixelRect(x: Int($0.x), y: Int($0.y), width: 1, height: 1) }
    case nil:
      (area, corner) = (parent.flatMap { connection.frame(of: $0) }, nil)
    }
    isUsers = options.window.position != nil
  }

  /// The point of the window that stays put when it gets a frame or another size.
  var gravity: Int32 {
    switch corner {
    case .topLeft: NorthWestGravity
    case .topRight: NorthEastGravity
    case .bottomLeft: SouthWestGravity
    case .bottomRight: SouthEastGravity
    // Openbox moves a window of centre gravity down by more than its title bar.
    case nil, .topCenter, .center, .bottomCenter: area == nil ? CenterGravity : StaticGravity
    }
  }

  func monitor(on desktop: Desktop) -> Desktop.Monitor? { area.map(desktop.monitor(holding:)) }

  /// Where a window of `size` opens on `monitor`.
  func place(_ size: Size, on monitor: PixelRect) -> PixelRect {
    guard let area else { return monitor.resized(to: size) }
    var place = area.resized(to: size)
    if let corner {
      place.x = corner.isLeft ? area.x : area.maxX - place.width
      place.y = corner.isTop ? area.y : area.maxY - place.height
    }
    return place.moved(into: monitor)
  }
}

extension Connection {
  /// The managed window that is, or holds, `window`. A dialog that was tied to one that is put away
  /// would be put away with it, so that counts as none.
  fileprivate func shownClient(holding window: Window) -> Window? {
    guard window != root, facts(about: window)?.isViewable == true else { return nil }
    let lineage = lineage(of: window)
    guard let client = windows(among: lineage, with: atoms[.state]).first else {
      return lineage.last
    }
    return ManagedState(of: client, on: self, monitorCount: 1).isPutAway ? nil : client
  }
}
