import AlertCore

/// The built-in alert: an icon, a title, a message and buttons.
public struct Alert: Presentable {
  public var title: String
  public var message: StyledText
  public var icon: AlertIcon?
  /// At most 32, in the order that they are shown.
  public var buttons: [AlertButton]
  /// The label of the button that a timeout presses. The countdown says so.
  public var timeoutButton: String?
  /// The label of the button that Escape presses, in place of the cancel button.
  /// With neither, Escape dismisses the alert.
  public var escapeButton: String?
  /// Whether Return presses the first safe button when none is marked as the default.
  public var impliesDefaultButton: Bool = true
  /// Whether the message is set in a monospaced font, as a table needs.
  public var isMonospaced: Bool = false

  /// An alert whose text is shown literally.
  public init(
    _ title: String, message: String = "", icon: AlertIcon? = nil, buttons: [AlertButton] = [.ok()]
  ) {
    self.title = title
    self.message = StyledText(message)
    self.icon = icon
    self.buttons = buttons
  }

  public func makeContent() throws(AlertError) -> any AlertContent<AlertAnswer> {
    try validate()
    return Panel(self)
  }

  /// The button that Return presses at first. It is never a destructive one unless marked so.
  var defaultButton: Int? {
    if let marked = buttons.firstIndex(where: \.isDefault) { return marked }
    guard impliesDefaultButton else { return nil }
    return buttons.firstIndex { $0.role == .normal } ?? buttons.firstIndex { $0.role == .cancel }
  }
}
