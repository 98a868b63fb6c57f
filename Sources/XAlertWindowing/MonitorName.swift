import XAlertSupport

/// The `monitor` setting: a name, a number from 0, or `primary`.
package enum MonitorName {
  /// The index of the monitor that `name` means. If there is none, it warns.
  package static func find(_ name: String, among names: [String], primary: Int) -> Int? {
    guard !names.isEmpty else { return nil }
    if name.lowercased() == "primary" { return primary }
    if let number = Int(name), names.indices.contains(number) { return number }
    if let index = names.firstIndex(where: { $0.lowercased() == name.lowercased() }) {
      return index
    }
    Output.warn("there is no monitor '\(name)'; use \(Suggestion.list(names))")
    return nil
  }
}
