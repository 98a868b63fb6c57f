import CXAlertX11
import XAlertCore

/// What a window manager has done with one of our windows.
@MainActor
struct ManagedState {
  /// The frame around it, or the window itself.
  let topLevel: Window
  /// Its place within `topLevel`.
  let frame: PixelRect
  /// Whether it is minimised, rolled up or on another workspace. Compositing window managers keep
  /// such a window mapped, for their previews.
  let isPutAway: Bool

  /// A frame with no title is as thick at the top as at the side.
  var titleBar: TitleBar { frame.y - frame.x >= 12 ? .shown : .absent }

  init(of window: Window, on connection: Connection, monitorCount: Int) {
    let atoms = connection.atoms
    topLevel = connection.topLevel(of: window)
    frame = connection.frame(of: window, in: topLevel) ?? PixelRect(.zero)
    let values = connection.properties([
      (window, atoms[.state]), (window, atoms[.windowState]), (window, atoms[.desktop]),
      (connection.root, atoms[.currentDesktop]),
    ]).map { $0?.numbers ?? [] }
    let isHidden = values[1].contains { [atoms[.hidden], atoms[.shaded]].contains(Atom($0)) }
    let isElsewhere =
      values[2].first.map { own in own != 0xFFFF_FFFF && values[3].contains { $0 != own } } ?? false
    // With several monitors, some managers show several workspaces. KWin, which does not, takes
    // all input from the windows on the others.
    let showsOne =
      monitorCount == 1 || (isElsewhere && connection.shape(ShapeInput, of: topLevel) == [])
    isPutAway = values[0].first == Int(IconicState) || isHidden || (isElsewhere && showsOne)
  }

  /// Whether `event` may change the state of `window`.
  static func isChanged(by event: XEvent, of window: Window, on connection: Connection) -> Bool {
    let atoms = connection.atoms
    guard event.type == PropertyNotify else {
      return event.xany.window == window
        && [MapNotify, ConfigureNotify, ReparentNotify].contains(event.type)
    }
    return event.xany.window == window
      ? [atoms[.state], atoms[.windowState], atoms[.desktop]].contains(event.xproperty.atom)
      : event.xproperty.atom == atoms[.currentDesktop]
  }
}
