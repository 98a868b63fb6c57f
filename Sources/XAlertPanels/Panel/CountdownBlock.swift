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
    return [.countdown(words(seconds: follow(countdown, in: state.context), label: button ?? ""))]
  }

  override func draw(with pen: Pen) {
    let context = pen.state.context
    guard let countdown = context.countdown else { return }
    let seconds = follow(countdown, in: context)
    let text = sentence(seconds: seconds, width: frame.width, in: pen.env)
    if pen.env.isCentred {
      pen.canvas.draw(text, at: frame.origin, color: pen.theme.secondaryText)
    } else {
      pen.draw(text, in: frame.top(text.size.height), color: pen.theme.secondaryText)
    }

    let isSmooth = context.isAnimated && !context.isStill
    let shown = isSmooth ? countdown.remaining : .seconds(seconds)
    let share = countdown.total > .zero ? min(1, shown / countdown.total) : 0
    pen.drawBar(in: frame.bottom(CountdownBlock.barHeight), to: share)
    guard isSmooth, context.isActive, seconds > 0 else { return }
    context.redraw(after: max(countdown.total / frame.width, .milliseconds(33)))
  }

  /// Returns the seconds that are left, and asks for a draw when they change.
  private func follow(_ countdown: AlertContext.Countdown, in context: AlertContext) -> Int {
    let left = TimeLeft(countdown.remaining)
    if context.isActive, left.seconds > 0 { context.redraw(after: left.untilChange) }
    return left.seconds
  }

  private func sentence(seconds: Int, width: Double, in env: BlockEnvironment) -> any TextLayout {
    if let shown, shown.button == button, shown.seconds == seconds { return shown.text }
    let style = TextStyle(size: 13, alignment: env.isCentred ? .center : .leading, lineLimit: 1)
    let text = env.layout(shortening: button ?? "", style, width: width) {
      words(seconds: seconds, label: $0)
    }
    shown = (button, seconds, text)
    return text
  }

  private func words(seconds: Int, label: String) -> String {
    let time = TimeLeft(.seconds(seconds)).words
    return button == nil ? Phrase.closesIn.text(time) : Phrase.pressesIn.text(label, time)
  }
}
