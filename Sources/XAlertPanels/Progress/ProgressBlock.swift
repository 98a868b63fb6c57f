import XAlertCore

/// Stacks what follows work: the checklist, the bar and the log, each only if there is one.
final class ProgressBlock: Stack, ViewBlock {
  /// All that its layout depends on.
  private struct Shape: Equatable {
    let steps: [String]
    let barRows: Int?
    let unfoldsLog: Bool?
  }

  private var shape: Shape?
  private var bar: BarBlock? { self["bar"] }

  init(_ progress: Alert.Progress) {}

  func update(to progress: Alert.Progress) -> Bool {
    show([
      View("steps", ChecklistBlock.self, progress.steps, isHidden: progress.steps.isEmpty),
      View("bar", BarBlock.self, progress, isHidden: !progress.hasBar),
      progress.log.map { View("log", LogBlock.self, ($0, progress.unfoldsLog)) },
    ])
    shape = Shape(
      steps: progress.steps.map(\.label), barRows: progress.hasBar ? bar?.rowCount : nil,
      unfoldsLog: progress.log == nil ? nil : progress.unfoldsLog)
    return true
  }

  /// Returns whether it needs another layout. A bar that moves, a step that changes its state and
  /// a log that grows need none.
  func update(to progress: Alert.Progress, at now: Duration) -> Bool {
    let before = shape
    _ = update(to: progress)
    bar?.noteTime(now)
    return shape != before
  }

  override func prepare(forWidth width: Double, in env: BlockEnvironment) {
    if fillsWidth, width >= Metrics.leastWideWidth { (env.isWide, env.isCentred) = (true, false) }
  }

  override func handleUnusedKey(_ press: KeyPress, in state: BlockState) -> BlockReaction {
    blocks.reversed().firstReaction { $0.handleUnusedKey(press, in: state) }
  }
}
