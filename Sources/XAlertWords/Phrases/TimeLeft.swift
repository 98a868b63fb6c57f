/// A time that runs down, as it is put into words: in its two largest units, rounded up.
package struct TimeLeft {
  /// The length of each unit, and its long and short names.
  private static let units: [(seconds: Int, long: Phrase, short: Phrase)] = [
    (86_400, .inDays, .days), (3600, .inHours, .hours), (60, .inMinutes, .minutes),
    (1, .inSeconds, .seconds),
  ]

  /// The time that the words stand for.
  package let seconds: Int
  /// How long they stay true.
  package let untilChange: Duration

  package init(_ remaining: Duration) {
    let (whole, part) = min(max(.zero, remaining), .seconds(Int32.max)).components
    let exact = Int(whole) + (part > 0 ? 1 : 0)
    let grain = exact > 86_400 ? 3600 : exact > 3600 ? 60 : 1
    seconds = (exact + grain - 1) / grain * grain
    untilChange = remaining - .seconds(seconds - grain)
  }

  /// Such as "1 hour 30 minutes". It follows "in".
  package var words: String {
    parts.map { TimeLeft.units[$0.unit].long.text(count: $0.count) }.joined(separator: " ")
  }

  /// Such as "1 h 30 min".
  package var shortWords: String {
    parts.map { TimeLeft.units[$0.unit].short.text(String($0.count)) }.joined(separator: " ")
  }

  private var parts: [(unit: Int, count: Int)] {
    guard seconds >= 100 else { return [(TimeLeft.units.count - 1, seconds)] }
    var rest = seconds
    return TimeLeft.units.enumerated().compactMap { place, unit in
      defer { rest %= unit.seconds }
      return rest >= unit.seconds ? (place, rest / unit.seconds) : nil
    }
  }
}
