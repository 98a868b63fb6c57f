/// How the user names days and months, and how they write a date.
package struct DateLocale: Sendable {
  package static let current: DateLocale = DateLocale(SystemLocale())

  /// Each month's names, from January on. The first is the one that stands alone.
  package var months: [[String]]
  /// The days' short names, from Sunday on.
  package var weekdays: [String]
  /// From 0 for Sunday.
  package var firstWeekday: Int
  /// Whether `1/2/2028` is in February. `nil` if the locale does not say.
  package var putsDayFirst: Bool?
  /// What follows the year and the month's number where a heading reads `2028年2月`.
  package var headingSuffixes: (year: String, month: String)?

  package func heading(of date: AlertDate) -> String {
    headingSuffixes.map { "\(date.year)\($0.year)\(date.month)\($0.month)" }
      ?? "\(months[date.month - 1][0]) \(date.year)"
  }

  /// A date as it is said, with its day of the week.
  func inWords(_ date: AlertDate) -> String {
    date.formatted(headingSuffixes == nil ? "%A %-d %B %Y" : "%x %A")
  }

  /// Reads a date that a person typed: `2028-02-29`, `20280229`, `29.2.2028` or `Feb 29, 2028`.
  /// The year needs four digits, and numbers that could be read two ways are refused.
  package func date(in text: String) -> AlertDate? {
    guard text.utf8.count <= 128 else { return nil }
    let (numbers, words) = DateLocale.pieces(of: text)
    if numbers.count == 1, numbers[0].digits == 8, words.isEmpty, case let all = numbers[0].value {
      return AlertDate(year: all / 10_000, month: all / 100 % 100, day: all % 100)
    }
    guard let place = numbers.firstIndex(where: { $0.digits == 4 }) else { return nil }
    let (year, rest) = (numbers[place].value, numbers.filter { $0.digits <= 2 }.map(\.value))
    guard rest.count == numbers.count - 1 else { return nil }
    if rest.count == 1 {
      return month(namedIn: words).flatMap { AlertDate(year: year, month: $0, day: rest[0]) }
    }
    // The only words among three numbers are such as 年, 月 and 日.
    guard rest.count == 2, place != 1, !words.joined().contains(where: \.isASCII) else {
      return nil
    }
    let monthFirst = AlertDate(year: year, month: rest[0], day: rest[1])
    let dayFirst = AlertDate(year: year, month: rest[1], day: rest[0])
    if place == 0 { return monthFirst }
    if let putsDayFirst { return putsDayFirst ? dayFirst : monthFirst }
    let readings = Set([monthFirst, dayFirst].compactMap { $0 })
    return readings.count == 1 ? readings.first : nil
  }

  /// A whole name wins, and otherwise the start of only one.
  private func month(namedIn words: [String]) -> Int? {
    let names = months.map { $0.map { $0.lowercased().filter(\.isLetter) } }
    for isWhole in [true, false] {
      let found = names.indices.filter { month in
        words.contains { word in
          names[month].contains { isWhole ? $0 == word : word.count >= 3 && $0.hasPrefix(word) }
        }
      }
      if !found.isEmpty { return found.count == 1 ? found[0] + 1 : nil }
    }
    return nil
  }

  /// The runs of digits, in any script, and the runs of letters.
  private static func pieces(of text: String) -> (
    numbers: [(value: Int, digits: Int)], words: [String]
  ) {
    let numbers = text.split { $0.unicodeScalars.first?.properties.numericType != .decimal }.map {
      (value: $0.prefix(9).reduce(0) { $0 * 10 + ($1.wholeNumberValue ?? 0) }, digits: $0.count)
    }
    return (numbers, text.lowercased().split { !$0.isLetter }.map(String.init))
  }
}

extension DateLocale {
  fileprivate init(_ system: SystemLocale) {
    // A Sunday, whose numbers all differ.
    let sample = AlertDate(year: 2001, month: 11, day: 25) ?? .today
    func name(_ date: AlertDate, _ format: String) -> String {
      system.format(date, as: format).split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
    months = (1...12).map { month in
      ["%OB", "%B", "%b"].map { name(sample.adding(months: month - sample.month), $0) }
    }
    weekdays = (0..<7).map { name(sample.adding(days: $0), "%a") }
    firstWeekday = system.firstWeekday
    let written = name(sample, "%x")
    let lead = DateLocale.pieces(of: written).numbers.first?.value
    putsDayFirst = system.isNeutral ? nil : lead.flatMap { [25: true, 11: false][$0] }
    headingSuffixes =
      written.contains("年") ? ("年", "月") : written.contains("년") ? ("년 ", "월") : nil
  }
}
