import AlertCore

/// Stacks what follows work: the checklist, the bar and the log, each only if there is one.
final class ProgressBlock: Block {
  private let checklist: ChecklistBlock = ChecklistBlock()
  private let bar: BarBlock = BarBlock()
  private var log: LogBlock?
  private var blocks: [Block] = []
  private var wishes: [BlockHeight] = []

  init(_ progress: Alert.Progress) {
    super.init()
    _ = show(progress)
  }

  /// Returns whether it needs another layout. A bar that moves, a step that changes its state and
  /// a log that grows need none.
  func update(to progress: Alert.Progress, at now: Duration) -> Bool {
    defer { bar.noteTime(now) }
    return show(progress)
  }

  override var parts: [Block] { blocks.flatMap(\.parts) }
  override var fillsWidth: Bool { blocks.contains(where: \.fillsWidth) }

  override func preferredWidth(standard: Double, in env: BlockEnvironment) -> Double {
    blocks.map { $0.preferredWidth(standard: standard, in: env) }.max() ?? standard
  }

  override func prepare(forWidth width: Double, in env: BlockEnvironment) {
    if fillsWidth, width >= Metrics.leastWideWidth { (env.isWide, env.isCentred) = (true, false) }
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    wishes = blocks.map { $0.height(forWidth: width, in: env) }
    func total(_ part: KeyPath<BlockHeight, Double>) -> Double {
      (wishes.map { $0[keyPath: part].rounded(.up) } + blocks.dropFirst().map(\.spacing)).reduce(
        0, +)
    }
    return BlockHeight(
      total(\.ideal), compact: total(\.compact), minimum: total(\.minimum),
      grows: wishes.contains(where: \.grows))
  }

  override func arrange(in env: BlockEnvironment) {
    var fit = ColumnHeights(wishes, spacings: blocks.map(\.spacing), padding: 0)
    for floor in [\BlockHeight.compact, \.minimum] { fit.shrink(to: frame.height, floor: floor) }
    fit.grow(to: frame.height)
    var y = frame.y
    for (block, (gap, height)) in zip(blocks, zip(fit.gaps, fit.heights)) {
      block.frame = Rect(x: frame.x, y: y + gap, width: frame.width, height: height)
      block.arrange(in: env)
      y += gap + height
    }
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    blocks.outline(in: state)
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    for block in blocks { block.draw(on: canvas, in: state) }
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    blocks.reversed().firstReaction { $0.handleUnusedKey(press, in: state) }
  }

  private func show(_ progress: Alert.Progress) -> Bool {
    log = progress.log.map { log ?? LogBlock($0) }
    let all: [Block?] = [
      progress.steps.isEmpty ? nil : checklist, progress.hasBar ? bar : nil, log,
    ]
    let old = blocks
    blocks = all.compactMap { $0 }
    return [
      checklist.show(progress.steps), bar.show(progress),
      log?.follow(unfolds: progress.unfoldsLog) == true, !blocks.elementsEqual(old, by: ===),
    ].contains(true)
  }
}

extension KeyPress {
  /// How far this key scrolls a view of `height` whose lines are `line` apart, if it does.
  func scrollDistance(line: Double, height: Double) -> Double? {
    let page = max(line, height - line)
    return [
      .up: -line, .down: line, .pageUp: -page, .pageDown: page, .home: -.infinity, .end: .infinity,
    ][key]
  }
}
