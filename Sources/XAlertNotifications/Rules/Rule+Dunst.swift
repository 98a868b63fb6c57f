import XAlertBus
import XAlertKit
import XAlertSupport

extension Rule {
  /// dunst's names for the texts that a rule matches, and for those that it sets.
  private static let matchNames: KeyValuePairs<String, String> = [
    "app": "appname", "title": "summary", "text": "body", "category": "category",
    "desktop-entry": "desktop_entry", "urgency": "msg_urgency",
  ]
  private static let changeNames: KeyValuePairs<String, String> = [
    "urgency": "urgency", "icon": "new_icon", "accent": "fc", "tag": "set_stack_tag",
  ]

  /// The rule in dunst's terms, as far as it has them.
  var dunstFields: [String: BusArgument] {
    var fields: [String: BusArgument] = [
      "name": .printable(name ?? title), "enabled": .bool(isEnabled),
    ]
    for (key, name) in Rule.matchNames {
      fields[name] = json["match"]?[key]?.string.map(BusArgument.printable)
    }
    for (key, name) in Rule.changeNames {
      fields[name] = json[key]?.string.map(BusArgument.printable)
    }
    fields["skip_display"] = json["skip"]?.bool.map(BusArgument.bool)
    fields["history_ignore"] = json["history"]?.bool.map { .bool(!$0) }
    fields["fullscreen"] = json["hold"]?.bool.map { .text($0 ? "pushback" : "show") }
    fields["override_pause_level"] = json["hold"]?.bool.map { .int32($0 ? 0 : 100) }
    fields["script"] = hook?.first.map(BusArgument.printable)
    if let word = try? json["timeout"]?.word(), let lifetime = try? Rule.lifetime(word) {
      fields["timeout"] = .microseconds(of: lifetime, settings: AlertSettings())
    }
    return fields
  }
}
