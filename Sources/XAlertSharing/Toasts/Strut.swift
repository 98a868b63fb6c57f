import XAlertCore

/// The room that one bar or dock reserves along an edge of the screen.
package struct Strut: Equatable {
  /// In the order of `_NET_WM_STRUT`.
  private enum Edge: Int, CaseIterable {
    case left, right, top, bottom

    var isUpright: Bool { self == .left || self == .right }
  }

  private let edge: Edge
  private let band: PixelRect
  /// The bar itself, if it is just as thick. i3bar counts from its monitor and not from the screen,
  /// and each of two bars counts only itself, so their place says more than their numbers.
  private let bar: PixelRect?

  /// Reads the 4 numbers of `_NET_WM_STRUT`, or the 12 of its partial form.
  package static func read(_ numbers: [Int], of window: PixelRect, on screen: PixelRect) -> [Strut]
  {
    guard numbers.count >= 4 else { return [] }
    return Edge.allCases.filter { numbers[$0.rawValue] > 0 }.map { edge in
      let depth = numbers[edge.rawValue]
      let ends = Array(numbers.dropFirst(4 + 2 * edge.rawValue).prefix(2))
      let whole = edge.isUpright ? screen.height : screen.width
      let (start, length) =
        ends.count == 2 && ends[1] > ends[0] ? (ends[0], ends[1] - ends[0] + 1) : (0, whole)
      let offset =
        edge == .right ? screen.width - depth : edge == .bottom ? screen.height - depth : 0
      return Strut(
        edge: edge,
        band: edge.isUpright
          ? PixelRect(x: offset, y: start, width: depth, height: length)
          : PixelRect(x: start, y: offset, width: length, height: depth),
        bar: (edge.isUpright ? window.width : window.height) == depth ? window : nil)
    }
  }

  /// What `struts` leave of `monitor`. The window manager's `workArea` is one rectangle for all
  /// monitors, and so counts only on edges with no strut, where a bar of its own may be.
  package static func freeArea(of monitor: PixelRect, among struts: [Strut], workArea: PixelRect?)
    -> PixelRect
  {
    let work = workArea?.intersection(monitor) ?? monitor
    let managed = [
      work.x - monitor.x, monitor.maxX - work.maxX, work.y - monitor.y, monitor.maxY - work.maxY,
    ]
    let insets = Edge.allCases.map { edge in
      struts.filter { $0.edge == edge }.map { $0.depth(on: monitor) }.max()
        ?? managed[edge.rawValue]
    }
    return PixelRect(
      x: monitor.x + insets[0], y: monitor.y + insets[2],
      width: monitor.width - insets[0] - insets[1], height: monitor.height - insets[2] - insets[3])
  }

  private func depth(on monitor: PixelRect) -> Int {
    max(depth(of: band, on: monitor), depth(of: bar ?? band, on: monitor))
  }

  /// Some bars end their span a pixel late. A band that fills half a monitor is on its way to a bar
  /// on the next one.
  private func depth(of area: PixelRect, on monitor: PixelRect) -> Int {
    guard let part = area.intersection(monitor), (edge.isUpright ? part.height : part.width) > 1
    else { return 0 }
    let depth =
      switch edge {
      case .left: part.maxX - monitor.x
      case .right: monitor.maxX - part.x
      case .top: part.maxY - monitor.y
      case .bottom: monitor.maxY - part.y
      }
    return depth * 2 < (edge.isUpright ? monitor.width : monitor.height) ? depth : 0
  }
}
