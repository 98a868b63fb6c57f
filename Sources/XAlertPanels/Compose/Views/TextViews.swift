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

/// Markdown, with its headings, lists, quotes, tables and links.
public struct AlertMarkdown<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  public init(_ source: String) {
    body = AlertViews { draft in
      guard draft.admits("Markdown", count: source.utf8.count, limit: Alert.textLimit),
        case let text = draft.composer.markdown.text(of: source), !text.string.isEmpty
      else { return [] }
      let view = View("text", TextBlock.self, TextBlock.Model(text: text, role: .mainMessage))
      return [draft.place(.leaf(view, .document, words: text.string))]
    }
  }
}

/// Keeps a builder that runs at every key from reading the same Markdown each time.
struct MarkdownCache {
  private var recent: [(source: String, text: StyledText)] = []

  mutating func text(of source: String) -> StyledText {
    let known = recent.firstIndex { $0.source.hasSameBytes(as: source) }
    let entry = known.map { recent.remove(at: $0) } ?? (source, StyledText(markdown: source))
    recent = [entry] + recent.prefix(15)
    return entry.1
  }
}

/// A command or other text in which nothing can hide. See ``ExactText``.
public struct AlertCode<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  public init(_ code: String) { self.init(exact: ExactText(code)) }

  /// The same for bytes that need not be valid text.
  public init(exact code: ExactText) {
    body = AlertViews(exact: code, name: "code", limit: Alert.textLimit) { .code(code, id: $0) }
  }
}

/// A unified diff, as `git diff` and `diff -u` print it.
public struct AlertDiff<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  public init(_ diff: String) { self.init(exact: ExactText(diff)) }

  /// The same for bytes that need not be valid text.
  public init(exact diff: ExactText) {
    body = AlertViews(exact: diff, name: "diff", limit: Alert.diffLimit) { .diff(diff, id: $0) }
  }
}

extension AlertViews {
  fileprivate init(
    exact text: ExactText, name: String, limit: Int,
    model: @escaping @MainActor (_ id: String) -> ExactBlock.Model
  ) {
    self.init { draft in
      guard draft.admits(name, count: text.bytes.count, limit: limit) else { return [] }
      let view = View(name, ExactBlock.self, model(draft.controlID(name)))
      return [draft.place(.leaf(view, .document, words: ""))]
    }
  }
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
