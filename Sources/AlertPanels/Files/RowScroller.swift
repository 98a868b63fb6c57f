import AlertCore

/// Which rows of one height show in an area, and where.
@MainActor
struct RowScroller {
  private(set) var area: Rect = .zero
  private(set) var pitch: Double = 32
  private(set) var top: Int = 0
  private var count: Int = 0
  private var bar: ScrollBar = ScrollBar()

  var pageSize: Int { max(1, Int(area.height / pitch)) }
  var scrolls: Bool { lastTop > 0 }
  var shown: Range<Int> { top..<min(count, top + pageSize) }
  private var lastTop: Int { max(0, count - pageSize) }

  mutating func arrange(count: Int, pitch: Double, in area: Rect, _ env: BlockEnvironment) {
    (self.count, self.pitch, self.area) = (count, pitch, area)
    let track = env.mirrored(area.trimmed(trailing: 16), in: area)
    bar.place(beside: track, share: Double(pageSize) / Double(max(1, count)), in: env)
    scroll(to: top)
  }

  mutating func scroll(to place: Int) { top = max(0, min(place, lastTop)) }
  mutating func reveal(_ place: Int) { scroll(to: min(place, max(top, place - pageSize + 1))) }
  func canScroll(by steps: Double) -> Bool { steps < 0 ? top > 0 : top < lastTop }

  /// A row's place, which leaves room for the bar.
  func rect(at place: Int, isRightToLeft: Bool) -> Rect {
    let lane: Double = scrolls ? 11 : 0
    return Rect(
      x: area.x + (isRightToLeft ? lane : 0), y: area.y + Double(place - top) * pitch + 1,
      width: area.width - lane, height: pitch - 2)
  }

  func place(at point: Point) -> Int? {
    guard area.contains(point) else { return nil }
    let place = top + Int((point.y - area.y) / pitch)
    return shown.contains(place) ? place : nil
  }

  /// Returns whether the event was the wheel's or the bar's.
  mutating func take(_ event: AlertEvent) -> Bool {
    guard scrolls else { return false }
    if case .scroll(_, let steps) = event {
      scroll(to: top + Int((steps * 3).rounded(.awayFromZero)))
      return true
    }
    guard let position = bar.drag(event, from: Double(top) / Double(lastTop)) else { return false }
    scroll(to: Int((position * Double(lastTop)).rounded()))
    return true
  }

  func drawBar(for block: Block, on canvas: any Canvas, in state: BlockState) {
    guard scrolls else { return }
    canvas.clip(to: Path(area)) {
      bar.draw(at: Double(top) / Double(lastTop), for: block, on: canvas, in: state)
    }
  }
}
