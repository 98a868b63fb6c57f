import XAlertCore

/// A bar that fills or pulses, with a label, the percentage and the time left below it.
final class BarBlock: Block, ViewBlock {
  private static let textStyle: TextStyle = TextStyle(size: 13, lineLimit: 1)
  private static let verdictStyle: TextStyle = TextStyle(size: 13, weight: .semibold, lineLimit: 1)
  private static let lineLimit: Int = 8
  /// The space between two lines.
  private static let leading: Double = 2
  private static let barHeight: Double = 8
  private static let pulseWidth: Double = 0.3
  private static let pulsePeriod: Duration = .milliseconds(2400)

  override var spacing: Double { 16 }
  private var progress: Alert.Progress = Alert.Progress()
  /// The verdict, if there is one, and the label's lines.
  private var lines: [String] = []
  /// It keeps the room of its tallest label, so that the buttons do not jump up and down.
  private(set) var rowCount: Int = 1
  /// Where the present run of progress began.
  private var start: (time: Duration, fraction: Double)?
  private var lastFraction: Double?
  private var secondsLeft: Double?

  init(_ progress: Alert.Progress) {}

  override var control: Control? {
    let label = [progress.verdict?.text ?? "", progress.label].filter { !$0.isEmpty }
    return Control(
      .progress, id: "progress", label: label.joined(separator: "\n"), frame: frame,
      value: percent.map { String($0) })
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(BarBlock.barHeight + 8 + Double(rowCount) * rowHeight(in: env) - BarBlock.leading)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    var bar = Outline.Bar(
      fraction: filled, percent: percent, timeLeft: timeLeft, lines: lines,
      result: progress.verdict?.result)
    bar.failure = progress.failure.map { verdict in
      (verdict, progress.log.map { log in log.numbers.suffix(20).map { log[$0] } } ?? [])
    }
    return [.bar(bar)]
  }

  override func draw(with pen: Pen) {
    let (env, theme) = (pen.env, pen.theme)
    let tint = progress.verdict.map { verdict -> Color in
      switch verdict.result {
      case .success: theme.success
      case .failure: theme.error
      case .unknown: theme.secondaryText
      }
    }
    let track = frame.top(BarBlock.barHeight)
    let from = filled == nil ? pulse(with: pen) : 0
    pen.drawBar(in: track, from: from, to: filled ?? from + BarBlock.pulseWidth, color: tint)

    let first = frame.trimmed(top: track.height + 8).top(rowHeight(in: env) - BarBlock.leading)
    let status = [percent.map { "\($0)%" }, timeLeft].compactMap { $0 }.joined(separator: " · ")
    let taken = pen.drawTrailing(
      status, style: BarBlock.textStyle, in: first, color: theme.secondaryText)
    for (row, text) in lines.enumerated() {
      let line = first.offsetBy(y: Double(row) * rowHeight(in: env))
      let place = line.trimmed(trailing: row == 0 && taken > 0 ? taken + 16 : 0)
      let ink = row == 0 ? tint : nil
      pen.draw(
        text, style: ink == nil ? BarBlock.textStyle : BarBlock.verdictStyle,
        in: env.mirrored(place, in: line), color: ink ?? theme.secondaryText)
    }
  }

  /// Takes everything but the time.
  func update(to progress: Alert.Progress) -> Bool {
    let old = self.progress
    self.progress = progress
    guard progress.label != old.label || progress.verdict != old.verdict else { return true }
    let rows = progress.label.split(
      maxSplits: BarBlock.lineLimit - 1, omittingEmptySubsequences: false,
      whereSeparator: \.isNewline)
    lines = progress.verdict.map { [$0.text] } ?? []
    if !progress.label.isEmpty { lines += rows.map(String.init) }
    rowCount = max(progress.verdict == nil ? rowCount : 1, lines.count)
    return true
  }

  private func rowHeight(in env: BlockEnvironment) -> Double {
    env.lineHeight(BarBlock.textStyle).rounded(.up) + BarBlock.leading
  }

  private var fraction: Double? {
    progress.fraction.flatMap { $0.isNaN ? nil : max(0, min($0, 1)) }
  }

  private var filled: Double? { fraction ?? progress.verdict.map { $0.result == .unknown ? 0 : 1 } }

  /// Rounded down, so that 100% means done.
  private var percent: Int? { fraction.map { Int($0 * 100 + 1e-9) } }

  private var timeLeft: String? {
    guard progress.showsTimeLeft, progress.verdict == nil, let seconds = secondsLeft,
      seconds < 31_536_000
    else { return nil }
    let (unit, length): (Phrase, Double) =
      switch seconds {
      case ...90: (.seconds, 1)
      case ...5400: (.minutes, 60)
      case ...172_800: (.hours, 3600)
      default: (.days, 86_400)
      }
    return Phrase.timeLeft.text(unit.text(String(max(1, Int((seconds / length).rounded())))))
  }

  /// Takes note of the time at which the bar has come this far.
  func noteTime(_ now: Duration) {
    guard fraction != lastFraction else { return }
    defer { lastFraction = fraction }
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
  private func pulse(with pen: Pen) -> Double {
    let travel = 1 - BarBlock.pulseWidth
    let turns = (pen.state.context.turns(of: BarBlock.pulsePeriod) ?? 0) + 0.25
    let swing = 1 - abs(2 * (turns - turns.rounded(.down)) - 1)
    return travel * swing * swing * (3 - 2 * swing)
  }
}
