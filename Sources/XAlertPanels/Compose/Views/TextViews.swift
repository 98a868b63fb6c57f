import XAlertCore

/// Text that wraps. It is shown literally, and never read as markup.
public struct AlertText<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  public init(_ text: String, style: AlertTextStyle = .body) {
    self.init(styled: StyledText(text), style: style)
  }

  /// Text with styles and links on parts of it.
  public init(styled text: StyledText, style: AlertTextStyle = .body) {
    var text = text
    if style == .heading { text.spans.append(.init(.bold, range: 0..<text.string.utf8.count)) }
    let role: TextBlock.Role = style == .secondary ? .message : .mainMessage
    let view = View("text", TextBlock.self, TextBlock.Model(text: text, role: role))
    body =
      text.string.isEmpty
      ? AlertViews { _ in [] }
      : AlertViews(view, .text(text, isHeading: style == .heading), words: text.string)
  }
}

/// How much an ``AlertText`` stands out.
public enum AlertTextStyle: Sendable {
  case heading, body, secondary
}

/// A bar with its label, below a checklist if there are `steps`.
public struct AlertProgressBar<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  /// `fraction` runs from 0 to 1. With `nil` the bar pulses.
  public init(_ fraction: Double?, label: String = "", steps: [AlertStep] = []) {
    let progress = Alert.Progress(
      fraction: fraction, pulses: true, label: label,
      steps: Array(steps.prefix(AlertProgress.stepLimit)))
    body = AlertViews(View("progress", ProgressBlock.self, progress), .filling)
  }
}
