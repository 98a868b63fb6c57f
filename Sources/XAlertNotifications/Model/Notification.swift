import XAlertBus
import XAlertCommand
import XAlertKit
import XAlertSupport

/// One call of `Notify`, and what rules have made of it. Whatever is wrong with a hint or an action
/// costs only that part.
package struct Notification {
  package enum Urgency: String, CaseIterable, Sendable {
    case low, normal, critical
  }

  package struct Action: Equatable {
    /// The key of a click on the notification itself.
    static let defaultKey: String = "default"

    package let key: String
    package let label: String

    var isDefault: Bool { key == Action.defaultKey }
    /// Senders leave the default action unnamed, since a toast has no button for it.
    var buttonLabel: String { label == Action.defaultKey ? ServerPhrase.open.text() : label }
  }

  package enum Sound: Equatable, Sendable {
    /// A name from the sound theme.
    case named(String)
    case file(String)
  }

  /// The first that is given counts, in dunst's order.
  static let tagHints: [String] = [
    "synchronous", "private-synchronous", "x-canonical-private-synchronous", "x-dunst-stack-tag",
  ]
  /// The server's variables do not change, and reading them all is slow.
  package static let environment: Environment = .current

  package let app: String
  /// The id of the notification that it replaces, or 0.
  package let replaces: UInt32
  package private(set) var title: String
  /// The body as it was sent, and as it shows.
  private(set) var body: String
  var message: StyledText
  let category: String
  /// The id of its sender's desktop entry, if it gave one.
  let desktopEntry: String
  /// It replaces any notification of the same app with the same tag.
  package var tag: String?
  /// Whether it stays after an action.
  package let isResident: Bool
  /// Whether it is of no use later, and so is neither held by a pause nor remembered.
  package let isTransient: Bool
  private(set) var progress: Double?
  private(set) var actions: [Action]
  /// The places of the buttons that `xalert update` has disabled.
  private(set) var disabled: Set<Int> = []
  /// The command of ours that it is from, if it did not come over the bus.
  private(set) var caller: Caller?
  /// How long its sender wants it to stay.
  private(set) var sendersLifetime: Toast.Lifetime
  /// Whether its sender makes the sound itself.
  let suppressesSound: Bool
  private(set) var sender: Toast.Sender
  /// The name or path that its picture came from, which outlasts the pixels.
  var iconName: String

  package var urgency: Urgency
  var icon: AlertIcon?
  var accent: Color?
  package var sound: Sound?
  /// A rule's, which wins over the sender's and over its urgency.
  var lifetime: Toast.Lifetime?
  package var isSkipped: Bool = false
  var isDialog: Bool = false
  /// A rule's word on whether a pause or a full-screen window makes it wait.
  var hold: Bool?
  /// A rule's word on whether it enters the history.
  var history: Bool?
  /// The programs that rules run for it.
  package var hooks: [[String]] = []

  /// Reads the arguments of `Notify`. Those that are missing or of the wrong type count as empty.
  @MainActor
  package init(_ arguments: [BusValue], environment: Environment = Notification.environment) {
    func argument(_ index: Int) -> BusValue { arguments.dropFirst(index).first ?? .other }
    func name(_ value: BusValue?) -> String {
      String((value?.text ?? "").unicodeScalars.prefix(256))
    }
    var hints: [String: BusValue] = [:]
    for entry in (argument(6).list ?? []).compactMap(\.list) where entry.count == 2 {
      if let key = entry[0].text { hints[key] = entry[1] }
    }
    func isSet(_ hint: String) -> Bool { (hints[hint]?.number ?? 0) != 0 }

    desktopEntry = name(hints["desktop-entry"])
    let given = name(argument(0))
    let entry = DesktopEntry(
      id: desktopEntry.isEmpty ? given : desktopEntry, environment: environment)
    app = given.isEmpty ? entry?.name ?? "" : given
    replaces = argument(1).integer.flatMap(UInt32.init(exactly:)) ?? 0
    body = (argument(4).text ?? "").trimmed
    message = StyledText(anyMarkup: body)
    let summary = (argument(3).text ?? "").trimmed
    category = name(hints["category"])
    urgency =
      hints["urgency"]?.integer.flatMap { [0: .low, 2: .critical][$0] }
      ?? hints["urgency"]?.text.flatMap(Urgency.init) ?? .normal
    tag = Notification.tagHints.lazy.compactMap { hints[$0]?.text }.first { !$0.isEmpty }
    (isResident, isTransient) = (isSet("resident"), isSet("transient"))
    progress = hints["value"]?.number.flatMap { $0 < 0 ? nil : min(1, $0 / 100) }
    title = summary.isEmpty && body.isEmpty && progress == nil ? app : summary
    actions = Notification.actions((argument(5).list ?? []).map { $0.text ?? "" })
    let milliseconds = argument(7).integer.flatMap(Int32.init(exactly:)) ?? -1
    sendersLifetime =
      milliseconds == 0
      ? .unlimited : milliseconds < 0 ? .standard : .limited(.milliseconds(milliseconds))
    suppressesSound = isSet("suppress-sound")
    sound = suppressesSound ? nil : Notification.sound(in: hints)
    // dunst takes a list for a gradient.
    let colors = ["hlcolor", "frcolor"].compactMap { hints[$0]?.list?.first ?? hints[$0] }
    accent = colors.compactMap { $0.text.flatMap { Color($0) } }.first

    // In the order that the specification gives.
    let pictures = ["image-data", "image_data", "image-path", "image_path"].compactMap { hints[$0] }
    let marks = [argument(2), hints["icon_data"]].compactMap { $0 }.filter {
      !pictures.contains($0)
    }
    // Senders put any picture in the app's icon, so the desktop entry's may still have a place.
    let own = [entry?.icon.map(BusValue.text)].compactMap { $0 }
      .filter { !(pictures + marks).contains($0) }
    let icons = [pictures, marks, own].flatMap(AlertIcon.usable)
    icon = icons.first
    iconName =
      (pictures + marks + own).compactMap(\.text).first { (1..<1024).contains($0.utf8.count) } ?? ""
    let shownName = (desktopEntry.isEmpty ? nil : entry?.name) ?? app.trimmed
    sender = Toast.Sender(
      name: shownName.isEmpty ? ServerPhrase.notification.text() : Output.oneLine(shownName),
      icons: Array(icons.dropFirst()))
  }

  /// A notification that no sender made: a sample for the rules, or one from the history.
  @MainActor
  init(app: String, title: String, body: String, icon: String = "", hints: [String: BusValue]) {
    self.init([
      .text(app), .other, .text(icon), .text(title), .text(body), .other,
      .list(hints.map { .list([.text($0), $1]) }),
    ])
  }

  /// The toast of one of our commands. A button's key is its place.
  @MainActor
  package init(from caller: Caller) {
    let (request, toast) = (caller.request, caller.request.toast)
    self.init(app: request.program, title: "", body: "", hints: [:])
    (self.caller, sendersLifetime, iconName) = (caller, toast.lifetime, request.iconName)
    urgency = request.options.level >= .critical ? .critical : .normal
    actions = toast.buttons.enumerated().map { Action(key: String($0), label: $1.label) }
    if toast.isClickable, request.wait == .ending {
      actions.insert(Action(key: Action.defaultKey, label: Action.defaultKey), at: 0)
    }
    follow(toast)
  }

  /// Takes what `toast` says.
  mutating func follow(_ toast: Toast) {
    (title, message) = (StyledText(toast.title).cutForServer.string, toast.message.cutForServer)
    let tags: Set<String> = ["body-markup", "body-hyperlinks"]
    body = message.spans.isEmpty ? message.string : message.written(for: tags)
    (icon, progress) = (toast.icon, toast.progress)
    disabled = Set(toast.buttons.indices.filter { !toast.buttons[$0].isEnabled })
  }

  var percent: Int? { progress.map { Int(($0 * 100).rounded()) } }

  /// Whether it is a volume bar or the like: a value with no buttons, and a tag or nothing else to say.
  var isGauge: Bool {
    progress != nil && urgency != .critical && actions.allSatisfy(\.isDefault)
      && (tag != nil || withoutValue(message.string).isEmpty)
  }

  /// Whether it is a volume bar from the bus with nothing to read but its title.
  var isBareGauge: Bool { isGauge && caller == nil && withoutValue(message.string).isEmpty }

  var isRemembered: Bool { history ?? !(isTransient || isGauge) }

  /// Whether it would be stale after a pause, and nobody waits for it.
  var isFleeting: Bool {
    isTransient
      || isGauge && (lifetime ?? sendersLifetime) != .unlimited && caller?.request.wait != .ending
  }

  /// What its title and its text lead to.
  var links: [String] { Notification.links(inTitle: title, message: message) }

  static func links(inTitle title: String, message: StyledText) -> [String] {
    [StyledText(title), message].flatMap(\.printable.linkingAddresses.links)
  }

  /// Whether it is the bar of `other` at a new value. A volume bar's icon may follow its value.
  func moves(_ other: Notification) -> Bool {
    progress != nil && other.progress != nil && replaces == 0 && other.tag == nil
      && caller?.isFollowed != true && other.caller?.isFollowed != true
      && (isGauge || (progress != other.progress && icon == other.icon))
      && (app, category, urgency, actions) == (
        other.app, other.category, other.urgency, other.actions
      )
      && withoutValue(title) == other.withoutValue(other.title)
      && withoutValue(message.string) == other.withoutValue(other.message.string)
  }

  /// `text` without a word such as `40%` that only repeats the bar.
  private func withoutValue(_ text: String) -> [Substring] {
    let value = percent.map { "\($0)%" } ?? ""
    return text.split(whereSeparator: \.isWhitespace).filter { $0 != value }
  }

  /// Whether it says the same as `other`, so that one toast will do for both.
  func repeats(_ other: Notification) -> Bool {
    title == other.title && tag == nil && other.tag == nil && caller == nil && other.caller == nil
      && (body, app, category, urgency) == (other.body, other.app, other.category, other.urgency)
      && (progress, actions, icon, sender) == (
        other.progress, other.actions, other.icon, other.sender
      )
      && (isResident, isTransient, isDialog) == (
        other.isResident, other.isTransient, other.isDialog
      )
  }

  /// Keys and labels take turns, and a last key with no label is dropped.
  private static func actions(_ words: [String]) -> [Action] {
    var (click, buttons): ([Action], [Action]) = ([], [])
    for index in stride(from: 0, to: words.count - 1, by: 2) {
      let (key, given) = (words[index], words[index + 1].trimmed)
      let label = String((given.isEmpty ? key.trimmed : given).unicodeScalars.prefix(256))
      if key == Action.defaultKey {
        click = [Action(key: key, label: label)]
      } else if !label.isEmpty, buttons.count < Toast.buttonLimit {
        buttons.append(Action(key: key, label: label))
      }
    }
    return click + buttons
  }

  private static func sound(in hints: [String: BusValue]) -> Sound? {
    // An icon's name reads `file:` addresses in the same way.
    if case .image(.file(let path)) = hints["sound-file"]?.text.map({ AlertIcon($0) }),
      Files.isRegularFile(SystemText(reference: path))
    {
      return .file(path)
    }
    return hints["sound-name"]?.text.flatMap { $0.isEmpty || $0.contains("/") ? nil : .named($0) }
  }
}
