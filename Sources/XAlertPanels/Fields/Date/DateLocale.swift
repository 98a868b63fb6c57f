/// How the user names days and months, and how they write a date.
package struct DateLocale: Sendable {
  package static let current: DateLocale = DateLocale(SystemLocale())

  /// Each month's names, from January on. The first is the one that stands alone.
  package var months: [[String]]
  /// The days' short names, from Sunday on.
  package var weekdays: [String]
  /// The same in full.
  package var longWeekdays: [String]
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
    let readings = readings(of: text)
    return readings.count == 1 ? readings[0] : nil
  }

  /// The days that `text` may mean, in order.
  func readings(of text: String) -> [AlertDate] {
    TypedDate(text).map { Set($0.readings(in: self)).sorted() } ?? []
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
    longWeekdays = (0..<7).map { name(sample.adding(days: $0), "%A") }
    firstWeekday = system.firstWeekday
    let written = name(sample, "%x")
    let lead = TypedDate.firstNumber(in: written)
    putsDayFirst = system.isNeutral ? nil : lead.flatMap { [25: true, 11: false][$0] }
    headingSuffixes =
      written.contains("年") ? ("年", "月") : written.contains("년") ? ("년 ", "월") : nil
  }
}
