import XAlertKit
import XAlertSupport

extension AlertButton {
  /// Reads a label, or an object with one. `place` names it in errors.
  init(json: JSON, place: String) throws(AlertError) {
    let object = try JSONObject(
      json.string == nil ? json : JSON(["label": json]),
      keys: ["label", "id", "role", "default", "key", "uses"], place: place)
    guard let label = try object.text("label"), !label.trimmed.isEmpty else {
      throw .file(.missingKey("label", place: place))
    }
    let roles: KeyValuePairs<String, Role> = [
      "normal": .normal, "cancel": .cancel, "destructive": .destructive, "danger": .destructive,
    ]
    let role = try object.value("role", ValueText.choice(among: roles))
    self.init(label, role: role ?? .normal, isDefault: try object.flag("default") ?? false)
    id = try object.text("id")
    key = try object.text("key")?.trimmed
    uses = try object.words(object.each("uses"), in: "uses")
  }
}
