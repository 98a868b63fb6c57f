import XAlertCore

/// Stacks blocks in the smallest panel that holds them, or in the size that their window was given.
/// What does not fit scrolls, above the last block if that leaves it enough room. Its frame is
/// where the blocks that scroll can be seen.
final class Column: Stack {
  /// The widest that a window makes blocks that have no use for more.
  private static let widest: Double = 400
  /// With less room than this, across or down, a panel keeps no margin on its screen.
  private static let narrowest: Double = 240
  /// With this much height, a long form scrolls and keeps its pictures and its spacing.
  private static let roomy: Double = 400
  /// A window that is smaller than this shows the panel scaled down.
  private static let smallest: Size = Size(width: 160, height: 96)
  /// The width that the scroll bar takes, beside those of the blocks.
  private static let lane: Double = 12
  private static let scrollStep: Double = 40
  /// What stays visible around a control that is scrolled into view, for its focus ring.
  private static let ringRoom: Double = 6

  /// The blocks that stay in view below the rest.
  private var footers: [Block] = []
  /// Where each block lies before any scrolling.
  private var places: [Rect] = []
  private var lead: IconLead?
  private var bar: ScrollBar = ScrollBar()
  private var offset: Double = 0
  private var overflow: Double = 0

  override var scrolls: Bool { overflow > 0 }
  override var hitArea: Rect { overflow > 0 ? bar.hitArea : .zero }

  /// Places every block, and returns the panel's size.
  func layOut(in env: BlockEnvironment) -> Size {
    let window = env.space.windowSize.map { Column.enlarged($0, on: env.space.monitorSize) }
    var width = width(in: window, env)
    env.isWide = width >= Metrics.leastWideWidth && !env.style.hasPlainCancel
    env.isCentred = !env.isWide
    prepare(forWidth: width, in: env)
    let ideal = heights(forWidth: width, in: env)
    var fit = ideal
    let room = window?.height ?? env.space.maximumSize.height
    // With nothing else to give, a panel takes the margins of its monitor.
    var limit = window?.height ?? env.space.monitorSize.height.rounded(.down)
    fit.shrink(to: room, floor: \.compact)
    let keepsLooks = room >= Column.roomy && blocks.contains(where: \.scrollsWithPanel)
    var squeezed = fit
    if keepsLooks {
      limit = room.rounded(.down)
    } else {
      squeezed.shrink(to: room, floor: \.minimum)
    }
    if fit.total > room, !keepsLooks,
      window != nil || room < Column.narrowest || squeezed.total > limit
    {
      squeezed = ideal
      squeezed.tighten()
      for floor in [\BlockHeight.compact, \.minimum] { squeezed.shrink(to: limit, floor: floor) }
    }
    fit = squeezed
    let least = window?.height ?? min(env.space.requestedHeight ?? 0, room).rounded(.down)
    fit.grow(to: least)
    let height = max(least, min(fit.total, limit))
    let size = window ?? Size(width: width + 2 * Metrics.padding, height: height)
    let left = ((size.width - width) / 2).rounded(.down)
    if fit.total > limit {
      if !keepsLooks { width = max(1, width - Column.lane) }
      fit = heights(forWidth: width, in: env)
      if !keepsLooks {
        fit.tighten()
        fit.shrink(to: limit, floor: \.compact)
      }
    }
    env.panelSize = size
    place(fit, left: left, width: width, lane: keepsLooks ? 0 : Column.lane, env)
    return size
  }

  override func arrange(in env: BlockEnvironment) {
    offset = max(0, min(offset, overflow)).rounded()
    for (block, place) in zip(blocks, places) {
      block.arrange(at: footers.includes(block) ? place : place.offsetBy(y: -offset), in: env)
    }
  }

  override func draw(with pen: Pen) {
    let shown = blocks.filter { $0.frame.height > 0 && !footers.includes($0) }
    func drawBlocks() { for block in shown { block.draw(with: pen) } }
    guard overflow > 0 else { return drawBlocks() }
    pen.canvas.clip(to: Path(frame), drawBlocks)
    if pen.state.host.showsBar(of: self) { bar.draw(at: offset / overflow, for: self, with: pen) }
    guard !footers.isEmpty else { return }
    pen.drawRule(across: frame, atY: frame.maxY)
    for footer in footers { footer.draw(with: pen) }
  }

  override func canScroll(by steps: Double) -> Bool { steps < 0 ? offset > 0 : offset < overflow }

  override func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    if case .scroll(_, let steps) = event { return scroll(by: steps * Column.scrollStep, state) }
    guard overflow > 0, let position = bar.drag(event, from: offset / overflow) else {
      return .ignored
    }
    return scroll(by: position * overflow - offset, state).or(.redraw)
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    let pages: Double = [.pageUp: -0.75, .pageDown: 0.75][press.key] ?? 0
    return (pages == 0 ? .ignored : scroll(by: frame.height * pages, state))
      .or(super.handleUnusedKey(press, in: state))
  }

  override func part(at point: Point) -> Block? {
    if hitArea.contains(point) { return self }
    // The others may have scrolled away beneath the footer.
    let candidates = overflow == 0 || frame.contains(point) ? blocks : footers
    return candidates.compactMap { $0.part(at: point) }.last
  }

  override func bringIntoView(_ part: Block, in env: BlockEnvironment) -> Rect? {
    let area = super.bringIntoView(part, in: env)
    guard let area, overflow > 0, !footers.flatMap(\.parts).includes(part) else { return area }
    offset += area.inset(by: -Column.ringRoom).scrollDistance(into: frame)
    arrange(in: env)
    return frame
  }

  func scrollToTop() { offset = 0 }

  private static func enlarged(_ window: Size, on monitor: Size) -> Size {
    let zoom = max(1, smallest.width / window.width, smallest.height / window.height)
    return Size(
      width: max(window.width, min(window.width * zoom, monitor.width)),
      height: max(window.height, min(window.height * zoom, monitor.height)))
  }

  private func scroll(by distance: Double, _ state: BlockState) -> BlockReaction {
    guard canScroll(by: distance) else { return .ignored }
    offset += distance
    arrange(in: state.env)
    return .redraw
  }

  private func width(in window: Size?, _ env: BlockEnvironment) -> Double {
    let space = env.space
    let most =
      window?.width ?? max(space.maximumSize.width, min(space.monitorSize.width, Column.narrowest))
    let (room, requested) = (most - 2 * Metrics.padding, space.requestedWidth)
    let standard = min(Metrics.standardWidth, most) - 2 * Metrics.padding
    var wanted =
      requested.map { $0 - 2 * Metrics.padding } ?? preferredWidth(standard: standard, in: env)
    if window != nil { wanted = fillsWidth ? room : max(wanted, Column.widest) }
    return max(1, min(wanted.rounded(.up), room.rounded(.down)))
  }

  private func heights(forWidth width: Double, in env: BlockEnvironment) -> ColumnHeights {
    lead = IconLead(among: blocks, width: width, in: env)
    let wishes = blocks.enumerated().map {
      lead?.height(of: $1, at: $0, width: width, in: env) ?? $1.height(forWidth: width, in: env)
    }
    return ColumnHeights(wishes, spacings: blocks.map(\.spacing), padding: Metrics.padding)
  }

  private func place(
    _ fit: ColumnHeights, left: Double, width: Double, lane: Double, _ env: BlockEnvironment
  ) {
    let size = env.panelSize
    overflow = max(0, (fit.total - size.height).rounded(.up))
    let x = overflow > 0 && env.isRightToLeft ? left + lane : left
    let y = fit.padding + max(0, (size.height - fit.total) / 2).rounded(.down)
    places = fit.places(from: Point(x: x, y: y), width: width)
    lead?.adjust(&places, in: env)
    (frame, footers) = (Rect(size: size), [])
    if overflow > 0, let last = places.last, last.height > 0,
      last.height + fit.padding + Column.ringRoom <= size.height / 2
    {
      footers = blocks.suffix(1)
      let margin = min(fit.padding, 16)
      let top = (size.height - margin - last.height).rounded(.down)
      places[places.count - 1] = Rect(x: left, y: top, width: width + lane, height: last.height)
      frame.height = top - margin
      pinBlocksThatStayInSight(margin: margin)
      let bottoms = zip(blocks, places).filter { !footers.includes($0.0) }.map(\.1.maxY)
      overflow = max(1, (bottoms.max() ?? 0) + margin - frame.height)
    }
    let track = Rect(x: 18, y: 8, width: size.width - 36, height: frame.height - 16)
    bar.place(beside: track, share: frame.height / (frame.height + overflow), in: env)
    arrange(in: env)
  }

  /// Moves them down to the last block, as far as that leaves some room to the rest.
  private func pinBlocksThatStayInSight(margin: Double) {
    let blocks = blocks
    for (index, block) in blocks.enumerated().reversed() where block.staysInSight {
      let height = places[index].height
      guard height > 0, frame.height - height - margin >= Column.scrollStep else { continue }
      for later in index + 1..<blocks.count where !footers.includes(blocks[later]) {
        places[later].y -= height + block.spacing
      }
      places[index].y = frame.height - height
      frame.height -= height + margin
      footers.append(block)
    }
  }
}
