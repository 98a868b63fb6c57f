import Glibc

/// A day of the Gregorian calendar, from the year 1 to 9999. It has no time and no time zone.
public struct AlertDate: Hashable, Comparable, LosslessStringConvertible, Sendable {
  static let span: ClosedRange<AlertDate> = AlertDate(1, 1, 1)...AlertDate(9999, 12, 31)

  public let year: Int
  /// From 1 to 12.
  public let month: Int
  /// From 1 to 31.
  public let day: Int

  /// `nil` if there is no such day.
  public init?(year: Int, month: Int, day: Int) {
    guard (1...9999).contains(year), (1...12).contains(month),
      (1...AlertDate.length(ofMonth: month, in: year)).contains(day)
    else { return nil }
    self.init(year, month, day)
  }

  /// Reads `2028-02-29`. The month and the day may have one digit.
  public init?(_ text: String) {
    let parts = text.split(separator: "-", maxSplits: 3, omittingEmptySubsequences: false)
    let numbers = parts.compactMap { $0.allSatisfy(\.isNumber) ? Int($0) : nil }
    guard parts.count == 3, numbers.count == 3, parts[0].count == 4 else { return nil }
    self.init(year: numbers[0], month: numbers[1], day: numbers[2])
  }

  private init(_ year: Int, _ month: Int, _ day: Int) {
    (self.year, self.month, self.day) = (year, month, day)
  }

  /// The day that it is in the local time zone.
  public static var today: AlertDate {
    var (now, parts) = (time(nil), tm())
    localtime_r(&now, &parts)
    return AlertDate(
      year: Int(parts.tm_year) + 1900, month: Int(parts.tm_mon) + 1, day: Int(parts.tm_mday))
      ?? span.lowerBound
  }

  /// As `2028-02-29`.
  public var description: String {
    zip([year, month, day], [4, 2, 2]).map { String(("000" + String($0)).suffix($1)) }
      .joined(separator: "-")
  }

  /// From 0 for Sunday to 6 for Saturday.
  public var weekday: Int { (ordinal + 1) % 7 }

  public static func < (left: AlertDate, right: AlertDate) -> Bool {
    (left.year, left.month, left.day) < (right.year, right.month, right.day)
  }

  /// A later day, or an earlier one. It stops at the ends of the years 1 and 9999.
  public func adding(days: Int) -> AlertDate {
    var rest = ordinal + max(-ordinal, min(days, AlertDate.span.upperBound.ordinal - ordinal))
    var (year, month) = (rest / 366 + 1, 1)
    while AlertDate(year + 1, 1, 1).ordinal <= rest { year += 1 }
    rest -= AlertDate(year, 1, 1).ordinal
    while case let length = AlertDate.length(ofMonth: month, in: year), rest >= length {
      (rest, month) = (rest - length, month + 1)
    }
    return AlertDate(year, month, rest + 1)
  }

  /// The same day of another month, or the last day of a shorter one.
  func adding(months: Int) -> AlertDate {
    let count = year * 12 + month - 1 + months
    guard count >= 12 else { return AlertDate.span.lowerBound }
    let (year, month) = (count / 12, count % 12 + 1)
    let date = AlertDate(year, month, min(day, AlertDate.length(ofMonth: month, in: year)))
    return date.kept(in: AlertDate.span)
  }

  var startOfMonth: AlertDate { AlertDate(year, month, 1) }
  var endOfMonth: AlertDate { AlertDate(year, month, AlertDate.length(ofMonth: month, in: year)) }

  /// How many days of its year came before it.
  var daysIntoYear: Int {
    (1..<month).reduce(day - 1) { $0 + AlertDate.length(ofMonth: $1, in: year) }
  }

  func kept(in range: ClosedRange<AlertDate>) -> AlertDate {
    max(range.lowerBound, min(self, range.upperBound))
  }

  /// The six weeks that show its month. There are no days before the year 1 or after 9999.
  func monthGrid(firstWeekday: Int) -> [AlertDate?] {
    let lead = (startOfMonth.weekday - firstWeekday + 7) % 7
    let (earlier, later) = (startOfMonth.adding(days: -1), endOfMonth.adding(days: 1))
    let length = endOfMonth.day
    return (1 - lead...42 - lead).map { day in
      if day < 1 {
        return earlier.month == month
          ? nil : AlertDate(earlier.year, earlier.month, earlier.day + day)
      }
      guard day > length else { return AlertDate(year, month, day) }
      return later.month == month ? nil : AlertDate(later.year, later.month, day - length)
    }
  }

  /// The days since the first of January of the year 1, which was a Monday.
  private var ordinal: Int {
    let past = year - 1
    return past * 365 + past / 4 - past / 100 + past / 400 + daysIntoYear
  }

  private static func length(ofMonth month: Int, in year: Int) -> Int {
    guard month == 2 else { return [4, 6, 9, 11].contains(month) ? 30 : 31 }
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
  }
}
