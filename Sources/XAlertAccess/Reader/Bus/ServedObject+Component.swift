import XAlertBus
import XAlertCore

extension ServedObject {
  func component() -> [any BusPart] {
    [
      method("GetExtents", "origin:u", gives: "extents:(iiii)") {
        [.structure(extents(of: object.frame, from: $0[0]))]
      },
      method("GetPosition", "origin:u", gives: "x:i y:i") {
        Array(extents(of: object.frame, from: $0[0]).prefix(2))
      },
      method("GetSize", gives: "width:i height:i") { _ in
        Array(extents(of: object.frame, from: 0).suffix(2))
      },
      method("Contains", "x:i y:i origin:u", gives: "contains:b") {
        [.bool(object.frame.contains(point(in: $0)))]
      },
      method("GetAccessibleAtPoint", "x:i y:i origin:u", gives: "child:(so)") {
        [bus.reference(to: window?.child(of: object, at: point(in: $0))?.id)]
      },
      // The layer of windows, or that of widgets.
      constant("GetLayer", gives: "layer:u", .uint32(object.id.part.isEmpty ? 7 : 3)),
      constant("GetMDIZOrder", gives: "order:n", .int16(-1)),
      constant("GetAlpha", gives: "alpha:d", .double(1)),
      command("GrabFocus") { _ in object.states.contains(.focusable) && perform(.focus) },
    ]
  }

  /// A part of the panel in pixels, from the corner of the screen (0), the window (1) or the parent.
  func extents(of rect: Rect, from origin: Int) -> [BusArgument] {
    let (frame, corner) = (owner?.alert.screenFrame(of: rect) ?? .zero, corner(origin))
    return [frame.x - corner.x, frame.y - corner.y, frame.width, frame.height].map {
      .int($0.isFinite ? Int($0.clamped(-1e9, 1e9)) : 0)
    }
  }

  /// The point of the panel that a call's first three arguments name.
  func point(in arguments: Arguments) -> Point {
    guard let panel = owner?.alert.frame, let size = window?.view.size, panel.width > 0 else {
      return Point(x: -1, y: -1)
    }
    let (corner, scale) = (corner(arguments[2]), size.width / panel.width)
    return Point(
      x: (Double(arguments[0]) + 0.5 + corner.x - panel.x) * scale,
      y: (Double(arguments[1]) + 0.5 + corner.y - panel.y) * scale)
  }

  private func corner(_ origin: Int) -> Point {
    let frame = origin == 0 ? nil : origin == 1 ? window?.root.frame : window?[object.parent]?.frame
    return frame.flatMap { owner?.alert.screenFrame(of: $0)?.origin } ?? .zero
  }
}
