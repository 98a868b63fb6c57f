import Glibc
import XAlertCore

/// One backdrop's part in taking over from another process's, or in giving way to it.
///
/// Two programs cannot swap surfaces within one frame. So one fades out while the other fades in,
/// in such a way that together they dim as one does.
struct Crossfade {
  static let duration: Duration = .milliseconds(100)

  let start: Duration
  let isIncoming: Bool

  var end: Duration { start + Crossfade.duration }

  func share(of color: Color, at now: Duration) -> Color {
    let progress = ((now - start) / Crossfade.duration).clamped(0, 1)
    let weight = isIncoming ? progress : 1 - progress
    return Color(
      red: color.red, green: color.green, blue: color.blue, alpha: 1 - pow(1 - color.alpha, weight))
  }
}
