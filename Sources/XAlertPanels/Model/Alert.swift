import XAlertCore
import XAlertSupport

/// The built-in alert: an icon, a title, a message, fields and buttons.
public struct Alert: Presentable, Sendable {
  /// Checks what was entered, and returns a message for each field that is wrong, by its id.
  /// A message under any other key is about the whole form. With none, the answer goes through.
  public typealias Validator = @Sendable (AlertAnswer) async throws -> [String: String]

  public var title: String
  /// The text below the title.
  public var message: StyledText { didSet { unreadMarkdown = nil } }
  /// A command or other text in which nothing may hide. It stays in sight while the rest scrolls.
  public var code: ExactText?
  /// A unified diff, as `git diff` and `diff -u` print it. What is no diff shows as `code` does.
  public var diff: ExactText?
  public var icon: AlertIcon?
  /// A picture that heads the alert. One that is far wider than tall runs from edge to edge.
  public var banner: ImageSource?
  /// At most 32, in the order that they are shown. If all are destructive, the alert also gets a
  /// Cancel, which dismisses it. Of two, a cancel button always comes first.
  public var buttons: [AlertButton]
  /// The label of the button that a timeout presses. The countdown says so.
  /// Once a field has been edited, it presses only a cancel button, and otherwise just dismisses.
  public var timeoutButton: String?
  /// The label of the button that Escape presses, in place of the cancel button.
  /// With neither, Escape dismisses the alert. While the button is disabled, Escape does nothing.
  @Seldom package var escapeButton: String?
  /// Whether Return presses the first safe button when none is marked as the default.
  package var impliesDefaultButton: Bool = true
  /// Whether the message is set in a monospaced font, as a table needs.
  package var isMonospaced: Bool = false
  /// What the alert asks for, from the top down. The answer has their values.
  public var fields: [AlertField] = []
  /// In place of `fields`: a wizard with Back and Next. Its last page has the alert's own buttons.
  public var pages: [AlertPage] = []
  /// The id of the field that starts with the focus. Otherwise that is the first.
  public var initialFocus: String?
  /// Runs on Next, and on any button but a cancel button. It gets the fields up to the page shown.
  /// If it throws or takes over 30 seconds, the form stays open and says so.
  public var validator: Validator?
  /// Content of your own, below the message. It cannot answer: read its state when the alert ends.
  public var accessory: (any AlertContent & Sendable)?
  /// The label of a checkbox above the buttons, such as "Don't ask again".
  public var checkbox: String?
  /// Whether `checkbox` starts ticked.
  public var isChecked: Bool = false
  /// Offers to remember the answer, and gives one that was remembered without showing anything.
  public var memory: AlertMemory? {
    get { keptMemory }
    set { keptMemory = newValue }
  }
  @Seldom private var keptMemory: AlertMemory?
  /// A log or a document, in a monospaced box that scrolls.
  public var details: String?
  /// Whether `details` hides behind a line that unfolds it. If not, it always shows.
  public var foldsDetails: Bool = true
  /// How long the alert must be on the screen before any button but Cancel is enabled.
  public var delay: Duration = .zero
  /// A word that must be typed before any button but Cancel is enabled.
  public var confirmationWord: String?
  /// Whether only real input may answer, as for a permission. A password field implies it.
  public var isSensitive: Bool = false
  /// The source of a long message, of which `message` has only the start until the panel is open.
  package private(set) var unreadMarkdown: String?
  /// Styles on parts of the title.
  package var titleSpans: [StyledText.Span] = []
  /// Whether the message is what matters, and the title only a caption, as in other tools' dialogs.
  package var isMessageMain: Bool = false
  /// What its window and `xalert list` call it while it has no title. The panel never shows this.
  @Seldom package var windowName: String?
  /// A picture below the message, as large as there is room for.
  @Seldom package var picture: ImageSource?
  /// Whether a text that scrolls shows its end, unless the user has scrolled away from it.
  package var followsEnd: Bool = false
  /// Whether even one field is laid out as a wide form is, with the buttons in a row.
  package var prefersWide: Bool = false
  @Seldom var progress: Progress?
  /// How a composed alert lays out its fields and its other views.
  var body: [BodyView] = []
  /// Makes the validator for a press that would answer, in place of `validator`.
  @Seldom var finalCheck: (@MainActor (AlertAnswer, AlertButton) -> Validator)?
  /// What an ``Approval`` asks about.
  @Seldom var command: ExactCommand?
  /// The labels of the buttons that `xalert update` has disabled, Back and Next among them.
  var disabledByScript: Set<String> = []
  /// Gets the fields' values however the alert ends, just before the completion handler.
  @Seldom package var onClose: (@MainActor (FormValues) -> Void)?

  /// An alert whose text is shown literally.
  public init(
    _ title: String, message: String = "", icon: AlertIcon? = nil, buttons: [AlertButton] = [.ok()]
  ) {
    self.title = title
    self.message = StyledText(message)
    self.icon = icon
    self.buttons = buttons
  }

  /// Makes the panel. The presenter calls this, and it throws if the alert is invalid.
  public func makeContent() throws(AlertError) -> any AlertContent<AlertAnswer> {
    try Panel(self)
  }

  /// Lets it stay a plain value while it is far back in a long queue.
  public var presentationTraits: PresentationTraits {
    var traits = PresentationTraits()
    if accessory == nil, onClose == nil, memory == nil { traits.validate = validate }
    traits.replace = { (handle) throws(AlertError) in
      guard let panel = handle.content as? any AlertShowing, !panel.isComposed else { return false }
      try panel.replace(with: self)
      return true
    }
    return traits
  }

  /// Reads no more of a long text than a screen can show, so that it opens as soon as a short one.
  package mutating func setMessage(markdown: String) {
    let start = markdown.utf8.prefix(12 << 10)
    guard markdown.utf8.count > 2 * start.count else {
      return message = StyledText(markdown: markdown)
    }
    let end = start.lastIndex(of: UInt8(ascii: "\n")) ?? start.endIndex
    message = StyledText(markdown: String(decoding: start[..<end], as: UTF8.self))
    unreadMarkdown = markdown
  }

  package mutating func readMarkdown() { unreadMarkdown.map { message = StyledText(markdown: $0) } }

  /// The button that Return presses at first. It is never a destructive one unless marked so.
  var defaultButton: Int? {
    if let marked = buttons.firstIndex(where: \.isDefault) { return marked }
    guard impliesDefaultButton else { return nil }
    // Typing the word is consent enough, and Return after it is not meant to cancel.
    let roles: [AlertButton.Role] = [.normal, confirmationWord == nil ? .cancel : .destructive]
    return roles.lazy.compactMap { role in buttons.firstIndex { $0.role == role && $0.slot == nil }
    }.first
  }

  var hasValidator: Bool { validator != nil || finalCheck != nil }

  /// Whether other processes must neither answer the alert nor read its values.
  package var holdsSecrets: Bool { isSensitive || allFields.contains(where: \.kind.isSecret) }

  /// Its fields, on whichever page they are.
  package var allFields: [AlertField] { fields + pages.flatMap(\.fields) }
}
