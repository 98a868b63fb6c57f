import XAlertCore

/// A thin bar in the panel's padding that shows a scroll position and can be dragged.
@MainActor
struct ScrollBar {
  private static let width: Double = 6

  private(set) var track: Rect = .zero
  /// The part of the content that is visible, from 0 to 1.
  private var share: Double = 1
  /// How far below the thumb's top it is held.
  private var grip: Double?

  /// The area that takes the pointer, which is wider than what is drawn.
  var hitArea: Rect {
    Rect(x: track.x - 7, y: track.y, width: track.width + 14, height: track.height)
  }

  mutating func place(beside frame: Rect, share: Double, in env: BlockEnvironment) {
    let bar = Rect(x: frame.maxX + 9, y: frame.y, width: ScrollBar.width, height: frame.height)
    track = env.mirrored(bar, in: frame)
    self.share = share
  }

  /// A panel shows one bar at most. Any other block that scrolls fades out where it goes on.
  func draw(at position: Double, for block: Block, on canvas: any Canvas, in state: BlockState) {
    let env = state.env
    guard state.host.showsBar(of: block) else {
      for step in 0..<20 {
        let veil = env.theme.panel.opacity(0.85 * (1 - Double(step) / 20))
        let line = Rect(x: block.frame.x - 8, y: track.y, width: block.frame.width + 16, height: 1)
        if position > 0 { canvas.fill(Path(line.offsetBy(y: Double(step))), with: veil) }
        if position < 1 {
          canvas.fill(Path(line.offsetBy(y: track.height - Double(step + 1))), with: veil)
        }
      }
      return
    }
    let color = env.theme.secondaryText.opacity(grip == nil ? 0.45 : 0.8)
    canvas.fill(Path(thumb(at: position), radius: ScrollBar.width), with: color)
  }

  /// The position, from 0 to 1, that `event` drags to. `nil` if it is not for the bar.
  mutating func drag(_ event: AlertEvent, from position: Double) -> Double? {
    let thumb = thumb(at: position)
    switch event {
    case .pointerDown(let press) where press.button == .primary && hitArea.contains(press.location):
      let y = press.location.y
      grip = y >= thumb.y && y < thumb.maxY ? y - thumb.y : thumb.height / 2
      return drag(.pointerMoved(press.location), from: position)
    case .pointerMoved(let point):
      return grip.map {
        min(1, max(0, (point.y - $0 - track.y) / max(1, track.height - thumb.height)))
      }
    case .pointerUp, .pointerCancelled:
      defer { grip = nil }
      return grip.map { _ in position }
    default:
      return nil
    }
  }

  private func thumb(at position: Double) -> Rect {
    let height = min(track.height, max(24, track.height * share))
    return Rect(
      x: track.x, y: track.y + (track.height - height) * position, width: track.width,
      height: height)
  }
}
