import AlertCore

/// A bar that fills or pulses, with a label, the percentage and the time left below it.
final class ProgressBlock: Block {
  private static let textStyle: TextStyle = TextStyle(size: 13, lineLimit: 1)
  private static let barHeight: Double = 8
  private static let pulseWidth: Double = 0.3
  private static let pulsePeriod: Duration = .milliseconds(2400)

  private var progress: Alert.Progress
  /// Where the present run of progress began.
  private var start: (time: Duration, fraction: Double)?
  private var secondsLeft: Double?

  init(_ progress: Alert.Progress) {
    self.progress = progress
  }

  override var control: Control? {
    Control(
      .progress, id: "progress", label: progress.label, frame: frame,
      value: percent.map { String($0) })
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(ProgressBlock.barHeight + 8 + env.lineHeight(ProgressBlock.textStyle))
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    let (env, color) = (state.env, state.env.theme.secondaryText)
    let track = Rect(x: frame.x, y: frame.y, width: frame.width, height: ProgressBlock.barHeight)
    let from = fraction == nil ? pulse(in: state.context) : 0
    env.drawBar(in: track, from: from, to: fraction ?? from + ProgressBlock.pulseWidth, on: canvas)

    let line = Rect(
      x: frame.x, y: track.maxY + 8, width: frame.width, height: frame.maxY - track.maxY - 8)
    let status = [percent.map { "\($0)%" }, timeLeft].compactMap { $0 }.joined(separator: " · ")
    let taken = env.drawTrailing(
      status, style: ProgressBlock.textStyle, in: line, color: color, on: canvas)
    let place = env.mirrored(line.trimmed(trailing: taken > 0 ? taken + 16 : 0), in: line)
    env.draw(progress.label, style: ProgressBlock.textStyle, in: place, color: color, on: canvas)
  }

  private var fraction: Double? {
    progress.fraction.flatMap { $0.isNaN ? nil : max(0, min($0, 1)) }
  }

  /// Rounded down, so that 100% means done.
  private var percent: Int? { fraction.map { Int($0 * 100 + 1e-9) } }

  private var timeLeft: String? {
    guard progress.showsTimeLeft, let seconds = secondsLeft, seconds < 360_000 else { return nil }
    let (unit, length): (Phrase, Double) =
      seconds <= 90 ? (.seconds, 1) : seconds <= 5400 ? (.minutes, 60) : (.hours, 3600)
    return Phrase.timeLeft.text(unit.text(String(max(1, Int((seconds / length).rounded())))))
  }

  /// Moves the bar, and takes note of the time at which it has come this far.
  func update(to progress: Alert.Progress, at now: Duration) {
    let lastFraction = start == nil ? nil : fraction
    self.progress = progress
    guard fraction != lastFraction else { return }
    secondsLeft = nil
    guard let fraction, let start, let lastFraction, fraction > lastFraction else {
      start = fraction.map { (now, $0) }
      return
    }
    let elapsed = (now - start.time) / .seconds(1)
    guard elapsed >= 1, fraction < 1 else { return }
    secondsLeft = elapsed * (1 - fraction) / (fraction - start.fraction)
  }

  /// Where the pulsing part starts. It rests in the middle when nothing may move.
  private func pulse(in context: AlertContext) -> Double {
    let travel = 1 - ProgressBlock.pulseWidth
    guard context.isAnimated, !context.isStill else { return travel / 2 }
    if context.isActive { context.redraw(after: .milliseconds(33)) }
    let turns = context.timeOnScreen / ProgressBlock.pulsePeriod + 0.25
    let swing = 1 - abs(2 * (turns - turns.rounded(.down)) - 1)
    return travel * swing * swing * (3 - 2 * swing)
  }
}
