import XAlertCore

/// A quiet alert: a card in a corner that never takes the keyboard. A presenter's `notify` shows it.
public struct Toast: Presentable, Sendable {
  /// How long a toast stays. Time spent hovered, covered, waiting or locked away does not count.
  public enum Lifetime: Hashable, Sendable {
    /// The `toastTimeout` of the settings.
    case standard
    /// This long in view.
    case limited(Duration)
    /// Until it is answered, closed or withdrawn.
    case unlimited
  }

  /// The program that a toast speaks for, as the line above its title shows it.
  package struct Sender: Hashable, Sendable {
    package var name: String
    /// The first that can be loaded stands beside the name, or in for a missing ``Toast/icon``.
    package var icons: [AlertIcon]
    /// How many times it has said this.
    package var count: Int = 1
    /// How many other notifications wait.
    package var waiting: Int = 0

    package init(name: String, icons: [AlertIcon] = []) {
      (self.name, self.icons) = (name, icons)
    }
  }

  /// A later notification of the same program, which shows below the toast's own.
  package struct Section: Sendable {
    package let id: String
    package let title: String
    package let message: StyledText
    package let icon: AlertIcon?
    /// Without it, a click closes the toast.
    package var onClick: (@MainActor () -> Void)?

    package init(id: String, title: String, message: StyledText, icon: AlertIcon?) {
      (self.id, self.title, self.message, self.icon) = (id, title, message, icon)
    }

    var text: String { [title, message.string].filter { !$0.isEmpty }.joined(separator: "\n") }
  }

  /// The most buttons that a toast has.
  public static let buttonLimit: Int = 8
  /// The styles of its text, for a program that loads their fonts ahead of time.
  package static let textStyles: [TextStyle] = [
    TextStyle(weight: .semibold), TextStyle(size: 13), TextStyle(weight: .medium),
    TextStyle(size: 12),
  ]

  public var title: String
  /// Up to eight lines of it show. A click on a link or on a web address opens it.
  public var message: StyledText
  public var icon: AlertIcon?
  public var buttons: [AlertButton]
  /// How full its bar is, from 0 to 1. With `nil` it has no bar.
  public var progress: Double?
  /// How long it stays.
  public var lifetime: Lifetime
  /// Whether a click on the card answers with ``ToastAnswer/click``. Otherwise it closes the toast.
  public var isClickable: Bool = false
  /// What `xalert press` calls a click on the card.
  package var clickLabel: String?
  package var sender: Sender?
  /// The colour of its bar, of its sender's name and of a stripe at its edge.
  package var accent: Color?
  /// Whether it is one line of an icon, the title and the bar, as suits a change of volume.
  package var isCompact: Bool = false
  /// Whether its sender says that it only reports a level, even if it has a message.
  package var isReading: Bool = false
  /// Whether it is of low urgency, and so drawn more quietly. Its level says if it is critical.
  package var isMinor: Bool = false
  package var sections: [Section] = []
  /// Is told what `xalert update` has made of it.
  package var onUpdate: (@MainActor (Toast) -> Void)?
  /// If set, answers go here and the toast stays.
  package var onAnswer: (@MainActor (ToastAnswer) -> Void)?

  /// A toast whose text is shown literally. Unless told otherwise, one with buttons stays until it
  /// is answered.
  public init(
    _ title: String, message: String = "", icon: AlertIcon? = nil, buttons: [AlertButton] = [],
    progress: Double? = nil, lifetime: Lifetime? = nil
  ) {
    self.title = title
    self.message = StyledText(message)
    self.icon = icon
    self.buttons = buttons
    self.progress = progress
    self.lifetime = lifetime ?? (buttons.isEmpty ? .standard : .unlimited)
  }

  /// Whether it reports a level, such as the volume, and so is of use only at once.
  package var isGauge: Bool {
    progress != nil && buttons.isEmpty && (isReading || message.string.isEmpty)
  }

  /// Makes the card. The presenter calls this.
  public func makeContent() throws(AlertError) -> any AlertContent<ToastAnswer> {
    try ToastCard(self)
  }

  package func validate() throws(AlertError) {
    try Alert(title, message: message.string).validate()
    guard buttons.count <= Toast.buttonLimit else {
      throw refusal(
        "\(buttons.count) buttons are past a toast's limit of \(Toast.buttonLimit); use a dialog")
    }
  }
}

/// How a ``Toast`` was answered.
public enum ToastAnswer: Hashable, Codable, Sendable {
  /// The button at this place in ``Toast/buttons`` was pressed.
  case button(Int)
  /// The card of a clickable toast was clicked.
  case click
}
