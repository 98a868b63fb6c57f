import XAlertCore

/// Says what the timeout will do and when, above a bar that runs down. Empty with no timeout.
final class CountdownBlock: Block {
  private static let barHeight: Double = 4

  override var spacing: Double { 12 }
  /// The label of the button that the timeout would press now.
  var button: String?
  private var shown: (button: String?, seconds: Int, text: any TextLayout)?

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    guard env.space.hasTimeout else { return BlockHeight(0) }
    shown = nil
    let text = sentence(seconds: 1, width: width, in: env)
    return BlockHeight(text.size.height + 8 + CountdownBlock.barHeight)
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    guard let countdown = state.context.countdown else { return [] }
    let seconds = (countdown.remaining / .seconds(1)).rounded(.up)
    if state.context.isActive, seconds > 0 {
      state.context.redraw(after: countdown.remaining - .seconds(seconds - 1))
    }
    return [.countdown(words(seconds: Int(seconds), label: button ?? ""))]
  }

  override func draw(on canvas: any Canvas, in state: BlockState) {
    guard let countdown = state.context.countdown else { return }
    let (env, context) = (state.env, state.context)
    let seconds = (countdown.remaining / .seconds(1)).rounded(.up)
    let text = sentence(seconds: Int(seconds), width: frame.width, in: env)
    if env.isCentred {
      canvas.draw(text, at: frame.origin, color: env.theme.secondaryText)
    } else {
      let line = Rect(x: frame.x, y: frame.y, width: frame.width, height: text.size.height)
      env.draw(text, in: line, color: env.theme.secondaryText, on: canvas)
    }

    let isSmooth = context.isAnimated && !context.isStill
    let shown = isSmooth ? countdown.remaining : .seconds(seconds)
    let track = Rect(
      x: frame.x, y: frame.maxY - CountdownBlock.barHeight, width: frame.width,
      height: CountdownBlock.barHeight)
    let share = countdown.total > .zero ? min(1, shown / countdown.total) : 0
    env.drawBar(in: track, from: 0, to: share, on: canvas)

    guard context.isActive, seconds > 0 else { return }
    let nextSecond = countdown.remaining - .seconds(seconds - 1)
    let nextPixel = max(countdown.total / frame.width, .milliseconds(33))
    context.redraw(after: isSmooth ? min(nextSecond, nextPixel) : nextSecond)
  }

  private func sentence(seconds: Int, width: Double, in env: BlockEnvironment) -> any TextLayout {
    let label = button
    if let shown, shown.button == label, shown.seconds == seconds { return shown.text }
    let style = TextStyle(size: 13, alignment: env.isCentred ? .center : .leading, lineLimit: 1)
    let text = env.layout(shortening: label ?? "", style, width: width) {
      words(seconds: seconds, label: $0)
    }
    shown = (label, seconds, text)
    return text
  }

  private func words(seconds: Int, label: String) -> String {
    let minutes = "\(seconds / 60):\(seconds % 60 < 10 ? "0" : "")\(seconds % 60)"
    let time = seconds >= 100 ? minutes : Phrase.inSeconds.text(count: seconds)
    return button == nil ? Phrase.closesIn.text(time) : Phrase.pressesIn.text(label, time)
  }
}

extension BlockEnvironment {
  /// Draws a track with the part between two fractions filled, counted from the leading edge.
  func drawBar(
    in track: Rect, from start: Double, to end: Double, color: Color? = nil, on canvas: any Canvas
  ) {
    canvas.fill(Path(track, radius: track.height), with: theme.button)
    let filled = Rect(
      x: track.x + track.width * start, y: track.y, width: track.width * (end - start),
      height: track.height)
    canvas.clip(to: Path(track, radius: track.height)) {
      canvas.fill(
        Path(mirrored(filled, in: track), radius: track.height), with: color ?? theme.accent)
    }
  }
}
