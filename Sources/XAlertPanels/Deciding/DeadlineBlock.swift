import XAlertCore
import XAlertSupport

/// Says by when the alert must be answered, and how long that is. Empty with no deadline.
final class DeadlineBlock: Block {
  /// From here on the seconds show, in the colour of a warning.
  private static let lastCall: Duration = .seconds(60)
  private static let textStyle: TextStyle = TextStyle(size: 13, lineLimit: 1)

  weak var context: AlertContext?
  override var spacing: Double { 12 }

  /// It has no seconds, which a screen reader would go on saying.
  override var control: Control? {
    context.flatMap(DeadlineBlock.words).map {
      Control(.message, id: "deadline", label: $0, frame: frame)
    }
  }

  /// Such as "Answer by 17:30". Another day is named too.
  static func words(in context: AlertContext) -> String? {
    // As a `Double`, 17:30 may have become a hair less.
    guard let (time, left) = context.deadline, let end = LocalTime(time + .milliseconds(1)) else {
      return nil
    }
    let isToday = end.day() == LocalTime(time - left)?.day()
    let day = left < .seconds(6 * 86_400) ? AlertDate(end.day())?.formatted("%a") : end.day()
    let parts = [isToday ? nil : day, end.formatted("%H:%M")].compactMap { $0 }
    return DecisionPhrase.answerBy.text(parts.joined(separator: " "))
  }

  override func height(forWidth width: Double, in env: BlockEnvironment) -> BlockHeight {
    BlockHeight(context?.deadline == nil ? 0 : env.lineHeight(DeadlineBlock.textStyle))
  }

  override func outline(in state: BlockState) -> [Outline.Item] {
    follow(in: state.context).map { [.countdown($0.text)] } ?? []
  }

  override func draw(with pen: Pen) {
    guard let (text, isNear) = follow(in: pen.state.context) else { return }
    let color = isNear ? pen.theme.warning : pen.theme.secondaryText
    var style = DeadlineBlock.textStyle
    guard pen.env.isCentred else { return pen.draw(text, style: style, in: frame, color: color) }
    style.alignment = .center
    pen.canvas.draw(pen.env.layout(text, style, width: frame.width), at: frame.origin, color: color)
  }

  /// Returns the line, and asks for a draw when it changes. No timer tells of a suspend, so that is
  /// at least once a minute.
  private func follow(in context: AlertContext) -> (text: String, isNear: Bool)? {
    guard let words = DeadlineBlock.words(in: context), let left = context.deadline?.left else {
      return nil
    }
    let isNear = left <= DeadlineBlock.lastCall
    let step = isNear ? .seconds(1) : DeadlineBlock.lastCall
    let rounded = step * (left / step).rounded(.up)
    if context.isActive, left > .zero { context.redraw(after: left - rounded + step) }
    return (words + " · " + Phrase.timeLeft.text(TimeLeft(rounded).shortWords), isNear)
  }
}
