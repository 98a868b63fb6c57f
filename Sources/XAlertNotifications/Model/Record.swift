import Glibc
import XAlertBus
import XAlertKit
import XAlertSupport

/// What the history keeps of a notification: its text, and no pixels.
package struct Record {
  package var id: UInt32
  /// Seconds since 1970.
  let time: Int
  let app: String
  /// The app's name on its toast, which the desktop entry may have given.
  let sender: String
  let desktopEntry: String
  let urgency: Notification.Urgency
  package let title: String
  let text: String
  /// The markup that `text` came from.
  let body: String
  let category: String
  let icon: String
  let accent: Color?
  let tag: String?
  let percent: Int?
  /// How long it was to stay. It is not stored.
  private(set) var lifetime: Toast.Lifetime = .standard
  /// How many times it came.
  var count: Int = 1
  /// Whether it is on the screen, or waits for it.
  var isOpen: Bool = true
  /// Only an open one has any.
  var actions: [Notification.Action]
  /// Larger for one that was closed later.
  var closing: Int = 0

  init(_ notification: Notification, id: UInt32) {
    (self.id, time, app, urgency) = (id, Glibc.time(nil), notification.app, notification.urgency)
    (desktopEntry, accent) = (notification.desktopEntry, notification.accent)
    sender = desktopEntry.isEmpty || app.isEmpty ? app : notification.sender.name
    (title, body) = (notification.title, notification.body)
    // The same text twice shares its storage.
    text = notification.message.string == body ? body : notification.message.string
    (category, icon, tag) = (notification.category, notification.iconName, notification.tag)
    (percent, lifetime) = (notification.percent, notification.shownLifetime)
    actions = notification.enabledActions
  }

  /// `nil` if it has no id. Any other part may be missing.
  package init?(_ json: JSON) {
    guard let id = json["id"]?.integer.flatMap(UInt32.init(exactly:)), id > 0 else { return nil }
    func string(_ key: String) -> String? {
      json[key]?.string.map { String($0.unicodeScalars.prefix(BusValue.textLimit)) }
    }
    self.id = id
    time = (json["time"]?.integer ?? 0).clamped(0, 1 << 37)
    urgency = string("urgency").flatMap(Notification.Urgency.init) ?? .normal
    (app, title, text) = (string("app") ?? "", string("title") ?? "", string("text") ?? "")
    (sender, desktopEntry) = (string("sender") ?? app, string("desktop-entry") ?? "")
    accent = string("accent").flatMap { Color($0) }
    body = string("markup") ?? text
    (category, icon, tag) = (string("category") ?? "", string("icon") ?? "", string("tag"))
    percent = json["value"]?.integer?.clamped(0, 100)
    (count, isOpen) = (max(1, json["count"]?.integer ?? 1), json["open"]?.bool ?? false)
    actions = (json["actions"]?.array ?? []).map {
      Notification.Action(key: $0["key"]?.string ?? "", label: $0["label"]?.string ?? "")
    }
  }

  /// These keys are printed and stored: add to them, but never rename one.
  var json: JSON {
    func given(_ text: String?) -> JSON? { text.flatMap { $0.isEmpty ? nil : .string($0) } }
    let choices = actions.map { JSON(["key": .string($0.key), "label": .string($0.label)]) }
    return JSON([
      "id": .integer(Int(id)), "time": .integer(time), "app": .string(app),
      "urgency": .string(urgency.rawValue), "title": .string(title), "text": .string(text),
      "markup": body == text ? nil : .string(body), "category": given(category),
      "sender": sender == app ? nil : .string(sender), "desktop-entry": given(desktopEntry),
      "accent": given(accent.map { $0.hexText(withAlpha: $0.alpha < 1) }),
      "icon": given(icon), "tag": given(tag), "value": percent.map(JSON.integer),
      "count": count > 1 ? .integer(count) : nil, "open": isOpen ? .bool(true) : nil,
      "actions": choices.isEmpty ? nil : .array(choices),
    ])
  }

  /// The record as it is once its notification has been closed.
  var closed: Record {
    var record = self
    (record.isOpen, record.actions) = (false, [])
    return record
  }

  /// It once more, to stay until it is closed. Its sender no longer listens, so it has no actions.
  @MainActor
  var notification: Notification {
    var hints: [String: BusValue] = [
      "urgency": .text(urgency.rawValue), "desktop-entry": .text(desktopEntry),
    ]
    hints["value"] = percent.map { .number(Double($0)) }
    var notification = Notification(app: app, title: title, body: body, icon: icon, hints: hints)
    (notification.lifetime, notification.accent) = (.unlimited, accent)
    notification.message = message
    return notification
  }

  /// A body that is the same as its text has no markup, whatever it looks like.
  var message: StyledText { body == text ? StyledText(text) : StyledText(anyMarkup: body) }

  var links: [String] { Notification.links(inTitle: title, message: message) }

  /// Local time, app, title and text, between tabs.
  var line: String {
    ([Record.stamp(time, as: "%F %T")] + [app, title, text].map(Output.oneLine))
      .joined(separator: "\t") + "\n"
  }

  /// Its text, or else its value, which is all that a change of volume has to say.
  var gist: String { text.isEmpty ? percent.map { "\($0)%" } ?? "" : text }

  /// The time of day, after the date unless that is today's.
  var shortTime: String {
    let isToday = Record.stamp(time, as: "%F") == Record.stamp(Glibc.time(nil), as: "%F")
    return Record.stamp(time, as: isToday ? "%R" : "%F %R")
  }

  private static func stamp(_ time: Int, as format: String) -> String {
    var (seconds, parts) = (time, tm())
    var stamp = [UInt8](repeating: 0, count: 32)
    localtime_r(&seconds, &parts)
    let length = strftime(&stamp, 32, format, &parts)
    return String(decoding: stamp.prefix(length), as: UTF8.self)
  }
}
