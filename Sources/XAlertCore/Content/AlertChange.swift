/// What `xalert update` asks of an alert. Whatever is `nil` or empty stays as it is.
public struct AlertChange: Hashable, Sendable {
  public var title: String?
  /// The new message.
  public var text: String?
  /// Whether `title` and `text` have tags in them.
  public var isMarkup: Bool = false
  /// Whether `text` is Markdown.
  public var isMarkdown: Bool = false
  /// The new exact text. An empty one takes it away.
  public var code: [UInt8]?
  /// The new diff. An empty one takes it away.
  public var diff: [UInt8]?
  /// An icon's name or an image's path. An empty one takes the icon away.
  public var icon: String?
  /// How full the bar is, from 0 to 1.
  public var fraction: Double?
  /// A new label adds a step, and a known one changes it.
  public var steps: [AlertStep] = []
  /// Whether the button with each label is enabled.
  public var buttons: [String: Bool] = [:]
  /// The message for the field with each id or label. An empty one takes the message away.
  public var errors: [String: String] = [:]

  /// A change that changes nothing, until you set its properties.
  public init() {}
}

/// One line of a checklist.
public struct AlertStep: Hashable, Codable, Sendable {
  /// How far a step has come.
  public enum State: String, CaseIterable, Codable, Sendable {
    case waiting, running, done, failed, skipped
  }

  /// Unique within its checklist.
  public var label: String
  public var state: State

  public init(_ label: String, state: State = .waiting) {
    self.label = label
    self.state = state
  }
}

/// Content that `xalert update` can change.
@MainActor
public protocol ChangeableContent: AlertContent {
  /// Makes the whole change, or throws and makes none of it. A layout follows.
  func apply(_ change: AlertChange) throws(AlertError)
}

extension ChangeableContent {
  /// Leads updates to ``apply(_:)``.
  public var presentationTraits: PresentationTraits {
    var traits = PresentationTraits()
    traits.apply = { (change) throws(AlertError) in try self.apply(change) }
    return traits
  }
}
