import XAlertCore
import XAlertSupport

/// A colour as the picker's controls see it. Each part runs from 0 to 1.
/// Unlike a `Color`, a grey keeps its hue, and black its saturation too.
package struct HSVColor: Hashable, Sendable {
  package var hue: Double = 0
  package var saturation: Double = 0
  package var value: Double = 0
  package var alpha: Double = 1

  package init(hue: Double, saturation: Double = 1, value: Double = 1) {
    (self.hue, self.saturation, self.value) = (hue, saturation, value)
  }

  /// The parts that `color` leaves open are those of `previous`.
  package init(_ color: Color, after previous: HSVColor = HSVColor(hue: 0, saturation: 0)) {
    let (red, green, blue) = (color.red, color.green, color.blue)
    let spread = max(red, green, blue) - min(red, green, blue)
    (value, alpha) = (max(red, green, blue), color.alpha)
    (hue, saturation) = (previous.hue, value > 0 ? spread / value : previous.saturation)
    guard spread > 0 else { return }
    let sixths =
      value == red
      ? (green - blue) / spread
      : value == green ? 2 + (blue - red) / spread : 4 + (red - green) / spread
    hue = (sixths < 0 ? sixths + 6 : sixths) / 6
  }

  package var color: Color {
    func part(_ shift: Double) -> Double {
      let place = (shift + hue * 6).truncatingRemainder(dividingBy: 6)
      return value * (1 - saturation * max(0, min(place, 4 - place, 1)))
    }
    return Color(red: part(5), green: part(3), blue: part(1), alpha: alpha)
  }
}

extension Color {
  /// As `#rrggbb`, or as `#rrggbbaa` if `withAlpha`.
  public func hexText(withAlpha: Bool = false) -> String {
    [red, green, blue, alpha].prefix(withAlpha ? 4 : 3).reduce("#") { text, part in
      let byte = part > 0 ? Int((min(part, 1) * 255).rounded()) : 0
      return text + (byte < 16 ? "0" : "") + String(byte, radix: 16)
    }
  }

  /// Reads what a person typed, who may leave out the `#`.
  package init?(typed text: String) {
    guard text.utf8.count <= 128, let color = Color(text) ?? Color("#" + text.trimmed) else {
      return nil
    }
    self = color
  }

  /// Reads the value of a flag or a key. The error is worded to follow its name.
  package static func read(_ text: String) throws(AlertError) -> Color {
    guard let color = Color(typed: text) else {
      throw refusal("must be a colour's name, #rrggbb or #rrggbbaa, not '\(text)'")
    }
    guard color.fitsBytes else {
      let near = color.hexText(withAlpha: !color.isOpaque)
      throw refusal("must be a colour that needs no rounding, such as \(near), not '\(text)'")
    }
    return color
  }

  /// Whether `#rrggbbaa` says just this. An opacity is a byte's to two, three or six places, as
  /// CSS and GTK write it.
  var fitsBytes: Bool {
    func isNear(_ left: Double, _ right: Double) -> Bool { abs(left - right) < 1e-9 }
    let level = (alpha * 255).rounded() / 255
    let scales: [Double] = [1e2, 1e3, 1e6, 1e12]
    return [red, green, blue].allSatisfy { isNear($0 * 255, ($0 * 255).rounded()) }
      && scales.contains { isNear(alpha, (level * $0).rounded() / $0) }
  }

  /// Whether its alpha would be written as `ff`.
  var isOpaque: Bool { alpha * 255 >= 254.5 }
}
