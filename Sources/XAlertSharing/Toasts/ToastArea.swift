import XAlertCore

/// The part of one monitor that toasts may use, and the corner that they stack from.
package struct ToastArea: Equatable {
  /// The distance from the work area's edges, in units.
  private static let margin: Double = 16
  /// The distance between two toasts.
  private static let gap: Double = 12

  package let monitor: PixelRect
  let corner: AlertSettings.Corner
  private let bounds: PixelRect
  private let gap: Int

  /// `workArea` is what the desktop's bars leave free.
  package init(
    monitor: PixelRect, workArea: PixelRect?, corner: AlertSettings.Corner, scale: Double
  ) {
    (self.monitor, self.corner) = (monitor, corner)
    let free = workArea?.intersection(monitor) ?? monitor
    bounds = PixelRect(free.rect.inset(by: (ToastArea.margin * scale).rounded()))
    gap = Int((ToastArea.gap * scale).rounded())
  }

  /// The room for slots. The gap after the last one may lie in the margin.
  package var room: Int { bounds.height + gap }

  package func slot(height: Int, order: Int, isUrgent: Bool) -> ToastSlot {
    ToastSlot(
      monitor: [monitor.x, monitor.y], corner: corner, order: order, isUrgent: isUrgent,
      length: height + gap)
  }

  /// Where a panel of this size lies, `offset` from the corner.
  package func frame(of size: PixelRect, at offset: Int) -> PixelRect {
    let spare = bounds.width - size.width
    let runsDown = corner.isTop || corner == .center
    return PixelRect(
      x: bounds.x + (corner.isCentred ? spare / 2 : corner.isLeft ? 0 : spare),
      y: runsDown ? bounds.y + offset : bounds.maxY - offset - size.height, width: size.width,
      height: size.height)
  }
}
