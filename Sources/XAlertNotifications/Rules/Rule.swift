import XAlertKit
import XAlertSupport

/// One of the config file's `rules`: what it matches, and what it then changes.
package struct Rule {
  private typealias Change = (inout Notification) -> Void
  private typealias Field = KeyPath<Notification, String>

  /// The texts of a notification that a pattern can be tried on, by their keys in `match`.
  private static var fields: KeyValuePairs<String, Field> {
    [
      "app": \.app, "title": \.title, "text": \.message.string, "category": \.category,
      "desktop-entry": \.desktopEntry,
    ]
  }
  private static let changeKeys: [String] = [
    "skip", "timeout", "urgency", "icon", "accent", "sound", "run", "dialog", "history", "hold",
    "tag",
  ]

  /// For `dunstctl rule`.
  let name: String?
  /// What messages call it, such as `rule 2`.
  let title: String
  var isEnabled: Bool
  /// What it does, as it was written.
  let summary: String
  let hook: [String]?
  /// The rule as it was written.
  let json: JSON
  /// The paths of its icon and its sound.
  private var files: [String] = []
  private let urgency: Notification.Urgency?
  private var patterns: [(field: Field, pattern: Pattern)] = []
  private var changes: [Change] = []

  /// `resolve` gives the file that a path means.
  /// - Throws: An error that names the rule and the key.
  init(_ json: JSON, number: Int, resolve: (String) -> String) throws(AlertError) {
    title = "rule \(number)" + (json["name"]?.string.map { " (\($0))" } ?? "")
    let rule = try JSONObject(
      json, keys: ["name", "enabled", "match"] + Rule.changeKeys, place: title)
    (name, isEnabled) = (try rule.text("name"), try rule.flag("enabled") ?? true)
    self.json = JSON.object(
      (Rule.changeKeys + ["match"]).compactMap { key in rule[key].map { JSON.Member(key, $0) } })
    summary = Rule.changeKeys.compactMap { key in rule[key].map { "\(key) \($0.text)" } }
      .joined(separator: ", ")
    let match = try JSONObject(
      rule["match"] ?? .object([]), keys: Rule.fields.map(\.key) + ["urgency"],
      place: rule.name(of: "match"))
    urgency = try match.value("urgency", ValueText.name)
    hook = try Rule.hook(in: rule, resolve: resolve)
    for (key, field) in Rule.fields {
      let pattern = try match.value(key) { (text) throws(AlertError) in try Pattern(text) }
      if let pattern { patterns.append((field, pattern)) }
    }
    try readChanges(in: rule, resolve: resolve)
  }

  /// What it names that is not there. That is no mistake, since it may be there when it is needed.
  var lacks: [DaemonError] {
    let programs = (hook ?? []).prefix(1).filter {
      Subprocess.candidates(for: SystemText(reference: $0)).isEmpty
    }
    return programs.map { .noProgram($0, rule: title) }
      + files.filter { !Files.isRegularFile(SystemText(reference: $0)) }.map {
        .noFile($0, rule: title)
      }
  }

  /// Each pattern may take `limit` of the processor's time.
  func matches(_ notification: Notification, within limit: Duration) -> Bool {
    isEnabled && notification.urgency == urgency ?? notification.urgency
      && patterns.allSatisfy { field, pattern in
        var text = notification[keyPath: field]
        return text.withUTF8 { pattern.matches(UnsafeRawBufferPointer($0), within: limit) }
      }
  }

  func apply(to notification: inout Notification) {
    for change in changes { change(&notification) }
    if let hook { notification.hooks.append(hook) }
  }

  private mutating func readChanges(in rule: JSONObject, resolve: (String) -> String)
    throws(AlertError)
  {
    func add<Value>(_ value: Value?, _ change: @escaping (inout Notification, Value) -> Void) {
      if let value { changes.append { change(&$0, value) } }
    }
    func isPath(_ text: String) -> Bool {
      text.contains("/") || Files.isRegularFile(SystemText(reference: resolve(text)))
    }
    func word(_ key: String) throws(AlertError) -> String? {
      guard let text = try rule.text(key), !text.isEmpty else { return nil }
      guard isPath(text) else { return text.asTyped }
      // An icon's name may be a `file:` address, and so may a sound's.
      guard case .image(.file(let path)) = AlertIcon(resolve(text)) else { return resolve(text) }
      files.append(path)
      return path
    }
    add(try rule.flag("skip")) { $0.isSkipped = $1 }
    add(try rule.flag("dialog")) { $0.isDialog = $1 }
    add(try rule.flag("history")) { $0.history = $1 }
    add(try rule.flag("hold")) { $0.hold = $1 }
    add(try rule.text("tag")) { $0.tag = $1.isEmpty ? nil : $1 }
    add(try rule.value("urgency", ValueText.name) as Notification.Urgency?) { $0.urgency = $1 }
    add(try rule.value("timeout", Rule.lifetime)) { notification, lifetime in
      // A sender that names no time leaves it to us.
      let senders = notification.sendersLifetime
      notification.lifetime = lifetime ?? (senders == .standard ? nil : senders)
    }
    add(try rule.value("accent", Theme.color)) { $0.accent = $1 }
    add(try word("icon")) { ($0.icon, $0.iconName) = (AlertIcon($1), $1) }
    add(rule["sound"] == .bool(false) ? "none" : try word("sound")) { notification, name in
      let isSilent = name == "none" || notification.suppressesSound
      notification.sound = isSilent ? nil : name.contains("/") ? .file(name) : .named(name)
    }
  }

  /// `nil` stands for the sender's own.
  static func lifetime(_ text: String) throws(AlertError) -> Toast.Lifetime? {
    if text.asTyped.lowercased() == "sender" { return nil }
    guard let time = try? ValueText.seconds(text) else {
      throw .value(.notOneOf(["a number of seconds", "0 for never", "\"sender\""], text))
    }
    return time == .zero ? .unlimited : .limited(time)
  }

  private static func hook(in rule: JSONObject, resolve: (String) -> String) throws(AlertError)
    -> [String]?
  {
    guard let given = rule["run"] else { return nil }
    let words = (given.array ?? []).map { try? $0.word() }
    guard case let program?? = words.first, !program.isEmpty, !words.contains(nil) else {
      throw .invalid(DaemonError.badHook(key: rule.name(of: "run")).description)
    }
    return [program.contains("/") ? resolve(program) : program]
      + words.dropFirst().compactMap { $0 }
  }
}
