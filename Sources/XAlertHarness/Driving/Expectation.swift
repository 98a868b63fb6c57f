import XAlertKit
import XAlertSharing
import XAlertSupport

/// What a test waits for an alert to show.
package enum Expectation {
  /// The control with this id or label has this value. A button's is `enabled` or `disabled`.
  case value(String, of: String)
  /// The same as `CONTROL=VALUE`. Either may hold equals signs too.
  case pair(String)
  /// The panel says this somewhere.
  case text(String)

  /// What is there instead, or `nil` if it holds.
  package func objection(to sight: Sight) -> String? {
    switch self {
    case .value(let value, let name): return Expectation.objection(to: sight, [(name, value)])
    case .pair(let text):
      let bytes = Array(text.utf8)
      let readings = bytes.indices.filter { bytes[$0] == UInt8(ascii: "=") }.map {
        (
          String(decoding: bytes[..<$0], as: UTF8.self),
          String(decoding: bytes[($0 + 1)...], as: UTF8.self)
        )
      }
      return Expectation.objection(to: sight, readings)
    case .text(let wanted):
      let words = sight.words
      guard !words.contains(where: { $0.mentions(wanted) }) else { return nil }
      return "the panel does not say \(wanted.quoted), but \(words.quoted)"
    }
  }

  private static func objection(to sight: Sight, _ readings: [(name: String, value: String)])
    -> String?
  {
    let controls = sight.entry.controls
    for (name, value) in readings {
      let named = controls.filter { $0.id == name || $0.label == name }
      guard let first = named.first else { continue }
      if named.contains(where: { $0.reading == value }) { return nil }
      let lack = sight.isSecret ? "hidden by a password prompt" : "without a value"
      return "\(name.quoted) is \(first.reading?.quoted ?? lack), not \(value.quoted)"
    }
    let pairs = controls.map { control in
      (control.role == .step ? control.label : control.id) + "=" + (control.reading ?? "")
    }
    return "\(sight.entry.title.quoted) has no control \((readings.first?.name ?? "").quoted)"
      + (pairs.isEmpty ? "" : ", but \(pairs.quoted)")
  }
}

extension Control {
  fileprivate var reading: String? { role == .button ? isEnabled ? "enabled" : "disabled" : value }
}
