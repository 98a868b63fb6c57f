import AlertCore

/// Stacks blocks in the smallest panel that holds them, or in the size that their window was given.
/// What does not fit scrolls, above the last block if that leaves it enough room.
final class Column: Block {
  /// The widest that a window makes blocks that have no use for more.
  private static let widest: Double = 512
  /// With less room than this, across or down, a panel keeps no margin on its screen.
  private static let narrowest: Double = 240
  /// A window that is smaller than this shows the panel scaled down.
  private static let smallest: Size = Size(width: 160, height: 96)
  /// The width that the scroll bar takes, beside those of the blocks.
  private static let lane: Double = 12
  private static let scrollStep: Double = 40
  /// What stays visible around a control that is scrolled into view, for its focus ring.
  private static let ringRoom: Double = 6

  /// Where the blocks that scroll can be seen.
  var frame: Rect = .zero
  private let blocks: [any Block]
  /// The block that stays in view below the rest.
  private var footer: (any Block)?
  /// Where each block lies before any scrolling.
  private var places: [Rect] = []
  private var bar: ScrollBar = ScrollBar()
  private var offset: Double = 0
  private var overflow: Double = 0

  init(_ blocks: [any Block]) {
    self.blocks = blocks
  }

  var hitArea: Rect { overflow > 0 ? bar.hitArea : .zero }

  /// Places every block, and returns the panel's size.
  func layOut(in look: Look) -> Size {
    let window = look.space.windowSize.map { Column.enlarged($0, on: look.space.monitorSize) }
    var width = width(in: window, look)
    let ideal = heights(forWidth: width, in: look)
    var fit = ideal
    let room = window?.height ?? look.space.maximumSize.height
    // With nothing else to give, a panel takes the margins of its monitor.
    let limit = window?.height ?? look.space.monitorSize.height.rounded(.down)
    fit.shrink(to: room, floor: \.compact)
    var squeezed = fit
    squeezed.shrink(to: room, floor: \.minimum)
    if fit.total > room, window != nil || room < Column.narrowest || squeezed.total > limit {
      squeezed = ideal
      squeezed.tighten()
      for floor in [\BlockHeight.compact, \.minimum] { squeezed.shrink(to: limit, floor: floor) }
    }
    fit = squeezed
    if window != nil { fit.grow(to: limit) }
    let size = window ?? Size(width: width + 2 * Look.padding, height: min(fit.total, limit))
    let left = ((size.width - width) / 2).rounded(.down)
    if fit.total > limit {
      width = max(1, width - Column.lane)
      fit = heights(forWidth: width, in: look)
      fit.tighten()
      fit.shrink(to: limit, floor: \.compact)
    }
    place(fit, left: left, width: width, in: size, look)
    return size
  }

  func height(forWidth width: Double, in look: Look) -> BlockHeight { BlockHeight(frame.height) }

  func arrange(in look: Look) {
    offset = max(0, min(offset, overflow)).rounded()
    for (block, place) in zip(blocks, places) {
      block.frame = block === footer ? place : place.offsetBy(y: -offset)
      block.arrange(in: look)
    }
  }

  func draw(on canvas: any Canvas, in state: BlockState) {
    func drawBlocks() {
      for block in blocks where block.frame.height > 0 && block !== footer {
        block.draw(on: canvas, in: state)
      }
    }
    guard overflow > 0 else { return drawBlocks() }
    canvas.clip(to: Path(frame), drawBlocks)
    bar.draw(at: offset / overflow, on: canvas, in: state.look)
    guard let footer else { return }
    let rule = Rect(x: 0, y: frame.maxY, width: frame.width, height: 1)
    canvas.fill(Path(rule), with: state.look.theme.border.opacity(0.6))
    footer.draw(on: canvas, in: state)
  }

  func canScroll(by steps: Double) -> Bool { steps < 0 ? offset > 0 : offset < overflow }

  func handle(_ event: AlertEvent, in state: BlockState) -> BlockReaction {
    if case .scroll(_, let steps) = event { return scroll(by: steps * Column.scrollStep, state) }
    guard overflow > 0, let position = bar.drag(event, from: offset / overflow) else {
      return .ignored
    }
    offset = position * overflow
    arrange(in: state.look)
    return .redraw
  }

  func handleSpareKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    guard [.pageUp, .pageDown].contains(press.key) else { return .ignored }
    return scroll(by: frame.height * (press.key == .pageUp ? -0.75 : 0.75), state)
  }

  /// The parts that the wheel is offered to, in turn, when it turns over `part`.
  func wheelOrder(over part: (any Block)?, steps: Double) -> [any Block] {
    let (under, all) = (part.map { [$0] } ?? [], blocks.flatMap(\.parts))
    guard overflow > 0 else { return under + all }
    return under.filter { $0.canScroll(by: steps) } + [self] + under + all
  }

  /// Whether `part` can be seen at `point`, and has not scrolled away beneath the footer.
  func shows(_ part: any Block, at point: Point) -> Bool {
    overflow == 0 || frame.contains(point) || isInFooter(part)
  }

  /// Scrolls until `part` shows.
  func bringIntoView(_ part: (any Block)?, in look: Look) {
    guard let focused = part else { return }
    // While arrow keys in a filter move its list's cursor, that is what the user looks at.
    let steered = blocks.flatMap(\.parts).first {
      ($0 as? ListRows)?.isSteered(from: focused) == true
    }
    let part = steered ?? focused
    for case let form as Form in blocks { form.bringIntoView(part, in: look) }
    guard overflow > 0, !isInFooter(part) else { return }
    offset += part.keyArea.inset(by: -Column.ringRoom).scrollDistance(into: frame)
    arrange(in: look)
  }

  private static func enlarged(_ window: Size, on monitor: Size) -> Size {
    let zoom = max(1, smallest.width / window.width, smallest.height / window.height)
    return Size(
      width: max(window.width, min(window.width * zoom, monitor.width)),
      height: max(window.height, min(window.height * zoom, monitor.height)))
  }

  private func isInFooter(_ part: any Block) -> Bool {
    footer?.parts.contains { $0 === part } ?? false
  }

  private func scroll(by distance: Double, _ state: BlockState) -> BlockReaction {
    guard canScroll(by: distance) else { return .ignored }
    offset += distance
    arrange(in: state.look)
    return .redraw
  }

  private func width(in window: Size?, _ look: Look) -> Double {
    let space = look.space
    let most =
      window?.width ?? max(space.maximumSize.width, min(space.monitorSize.width, Column.narrowest))
    let (room, requested) = (most - 2 * Look.padding, space.requestedWidth)
    let standard = min(Look.standardWidth, most) - 2 * Look.padding
    func preferred() -> Double {
      blocks.map { $0.preferredWidth(standard: standard, in: look) }.max() ?? standard
    }
    var wanted = requested.map { $0 - 2 * Look.padding } ?? preferred()
    if window != nil {
      wanted = blocks.contains(where: \.fillsWidth) ? room : max(wanted, Column.widest)
    }
    return max(1, min(wanted.rounded(.up), room.rounded(.down)))
  }

  private func heights(forWidth width: Double, in look: Look) -> ColumnHeights {
    ColumnHeights(
      blocks.map { $0.height(forWidth: width, in: look) }, spacings: blocks.map(\.spacing),
      padding: Look.padding)
  }

  private func place(_ fit: ColumnHeights, left: Double, width: Double, in size: Size, _ look: Look)
  {
    overflow = max(0, (fit.total - size.height).rounded(.up))
    let x = overflow > 0 && look.isRightToLeft ? left + Column.lane : left
    var y = fit.padding + max(0, (size.height - fit.total) / 2).rounded(.down)
    places = zip(fit.gaps, fit.heights).map { gap, height in
      defer { y += gap + height }
      return Rect(x: x, y: y + gap, width: width, height: height)
    }
    (frame, footer) = (Rect(size: size), nil)
    if overflow > 0, let last = places.last, last.height > 0,
      last.height + fit.padding + Column.ringRoom <= size.height / 2
    {
      footer = blocks.last
      // The last block that scrolls keeps room for its ring above the rule.
      overflow += Column.ringRoom
      let top = (size.height - fit.padding - last.height).rounded(.down)
      places[places.count - 1] = Rect(
        x: left, y: top, width: width + Column.lane, height: last.height)
      frame.height = top - fit.padding
    }
    let track = Rect(x: 18, y: 8, width: size.width - 36, height: frame.height - 16)
    bar.place(beside: track, share: frame.height / (frame.height + overflow), in: look)
    arrange(in: look)
  }
}
