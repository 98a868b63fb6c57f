import XAlertKit

extension Color {
  /// Red, green and blue, from 0 to 255.
  var channels: [Int32] { [red, green, blue].map { Int32(($0 * 255).rounded()) } }

  /// As GTK prints it: `rgb(0,128,255)`, or `rgba(0,128,255,0.5)`.
  var asCSS: String {
    let (parts, level) = (channels.map(String.init).joined(separator: ","), (alpha * 255).rounded())
    guard level < 255 else { return "rgb(\(parts))" }
    // The picker keeps a byte, and the shortest number for that is the one that a script gave.
    let short = (alpha * 100).rounded() / 100
    let share = (short * 255).rounded() == level ? short : (alpha * 1000).rounded() / 1000
    return "rgba(\(parts),\(level == 0 ? "0" : String(share)))"
  }
}
