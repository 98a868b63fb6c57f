import XAlertKit
import XAlertSupport

extension Color {
  /// Red, green and blue, from 0 to 255.
  var channels: [Int32] { [red, green, blue].map { Int32(($0 * 255).rounded()) } }

  /// As GTK prints it: `rgb(0,128,255)`, or `rgba(0,128,255,0.5)`.
  var asCSS: String {
    let parts = channels.map(String.init).joined(separator: ",")
    let share = (alpha * 1e6).rounded() / 1e6
    return share == 1 ? "rgb(\(parts))" : "rgba(\(parts),\(share.plainText))"
  }

  /// The picker keeps a byte, and the shortest number for that is the one that was typed.
  var withShortAlpha: Color {
    var color = self
    let short = (alpha * 100).rounded() / 100
    let isSame = (short * 255).rounded() == (alpha * 255).rounded()
    color.alpha = isSame ? short : (alpha * 1000).rounded() / 1000
    return color
  }
}
