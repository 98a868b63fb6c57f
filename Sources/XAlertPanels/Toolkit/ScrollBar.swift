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
  var hitArea: Rect { track.trimmed(sides: -7) }

  mutating func place(beside frame: Rect, share: Double, in env: BlockEnvironment) {
    track = env.mirrored(frame.leading(ScrollBar.width).offsetBy(x: frame.width + 9), in: frame)
    self.share = share
  }

  /// A panel shows one bar at most. Any other block that scrolls fades out where it goes on.
  func draw(at position: Double, for block: Block, with pen: Pen) {
    guard pen.state.host.showsBar(of: block) else {
      for step in 0..<20 {
        let veil = pen.theme.panel.opacity(0.85 * (1 - Double(step) / 20))
        let line = Rect(x: block.frame.x - 8, y: track.y, width: block.frame.width + 16, height: 1)
        if position > 0 { pen.fill(line.offsetBy(y: Double(step)), with: veil) }
        if position < 1 { pen.fill(line.offsetBy(y: track.height - Double(step + 1)), with: veil) }
      }
      return
    }
    let color = pen.theme.secondaryText.opacity(grip == nil ? 0.45 : 0.8)
    pen.fill(thumb(at: position), radius: ScrollBar.width, with: color)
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
      let travel = max(1, track.height - thumb.height)
      return grip.map { ((point.y - $0 - track.y) / travel).clamped(0, 1) }
    case .pointerUp, .pointerCancelled: return grip.take().map { _ in position }
    default: return nil
    }
  }

  private func thumb(at position: Double) -> Rect {
    let height = min(track.height, max(24, track.height * share))
    return track.top(height).offsetBy(y: (track.height - height) * position)
  }
}
