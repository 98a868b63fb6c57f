extension Duration {
  private static let secondsInAYear: Double = 31_536_000
  /// The largest first, which is the order that they must be given in.
  private static let units: [(names: [Substring], seconds: Double)] = [
    (["d", "day", "days"], 86_400), (["h", "hr", "hrs", "hour", "hours"], 3600),
    (["m", "min", "mins", "minute", "minutes"], 60),
    (["s", "sec", "secs", "second", "seconds"], 1),
    (["ms"], 0.001),
  ]

  /// Reads a number of seconds, or numbers that each have a unit, up to a year. `1h30` and `1:30`
  /// could each mean two things, and give `nil`.
  init?(typed text: String) {
    let number = ValueText.number(in: 0...Duration.secondsInAYear)
    guard let seconds = (try? number(text)) ?? Duration.sum(text.asTyped.lowercased()),
      seconds <= Duration.secondsInAYear
    else { return nil }
    self = .seconds(seconds)
  }

  private static func sum(_ text: String) -> Double? {
    var (rest, allowed, total) = (text[...], units[...], 0.0)
    repeat {
      let digits = rest.prefix(while: "0123456789.".contains)
      rest = rest.dropFirst(digits.count).drop { $0 == " " }
      let name = rest.prefix(while: \.isLetter)
      rest = rest.dropFirst(name.count).drop { $0 == " " }
      guard let count = Double(digits),
        let unit = allowed.firstIndex(where: { $0.names.contains(name) })
      else { return nil }
      total += count * units[unit].seconds
      allowed = units[(unit + 1)...]
    } while !rest.isEmpty
    return total
  }
}
