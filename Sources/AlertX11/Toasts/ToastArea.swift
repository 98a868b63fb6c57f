import AlertCairo
import AlertCore

/// The part of one monitor that toasts may use, and the corner that they stack from.
struct ToastArea: Equatable {
  /// The distance from the work area's edges, in units.
  private static let margin: Double = 16
  /// The distance between two toasts.
  private static let gap: Double = 12

  let monitor: PixelRect
  let corner: AlertSettings.Corner
  private let bounds: PixelRect
  private let gap: Int

  @MainActor
  init(monitor: PixelRect, corner: AlertSettings.Corner, scale: Double, on connection: Connection) {
    self.monitor = monitor
    self.corner = corner
    let free = connection.workArea?.intersection(monitor) ?? monitor
    bounds = PixelRect(free.rect.inset(by: (ToastArea.margin * scale).rounded()))
    gap = Int((ToastArea.gap * scale).rounded())
  }

  /// The room for slots. The gap after the last one may lie in the margin.
  var room: Int { bounds.height + gap }

  func slot(height: Int, order: Int, isUrgent: Bool) -> ToastSlot {
    ToastSlot(
      monitor: [monitor.x, monitor.y], corner: corner, order: order, isUrgent: isUrgent,
      length: height + gap)
  }

  /// Where a panel of this size lies, `offset` from the corner.
  func frame(of size: PixelRect, at offset: Int) -> PixelRect {
    PixelRect(
      x: corner.isLeft ? bounds.x : bounds.maxX - size.width,
      y: corner.isTop ? bounds.y + offset : bounds.maxY - offset - size.height, width: size.width,
      height: size.height)
  }
}

extension Connection {
  /// What the desktop's bars leave free, if the window manager says.
  fileprivate var workArea: PixelRect? {
    let values = properties([(root, atoms[.workArea]), (root, atoms[.currentDesktop])])
    let all = values[0]?.numbers ?? []
    let start = 4 * (values[1]?.numbers.first ?? 0)
    let parts = all.dropFirst(start + 4 <= all.count ? start : 0).prefix(4).map {
      Int(Int32(truncatingIfNeeded: $0))
    }
    guard parts.count == 4 else { return nil }
    return PixelRect(x: parts[0], y: parts[1], width: parts[2], height: parts[3])
  }
}
