import CXAlertGio
import Glibc
import XAlertCore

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
  public var weekday: Int { ordinal % 7 }

  public static func < (left: AlertDate, right: AlertDate) -> Bool {
    (left.year, left.month, left.day) < (right.year, right.month, right.day)
  }

  /// A later day, or an earlier one. It stops at the ends of the years 1 and 9999.
  public func adding(days: Int) -> AlertDate {
    AlertDate(ordinal: ordinal &+ days) ?? (days < 0 ? Self.span.lowerBound : Self.span.upperBound)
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
  var daysIntoYear: Int { ordinal - AlertDate(year, 1, 1).ordinal }

  func kept(in range: ClosedRange<AlertDate>) -> AlertDate {
    clamped(range.lowerBound, range.upperBound)
  }

  /// The six weeks that show its month. There are no days before the year 1 or after 9999.
  func monthGrid(firstWeekday: Int) -> [AlertDate?] {
    let first = startOfMonth.ordinal - (startOfMonth.weekday - firstWeekday + 7) % 7
    return (first..<first + 42).map(AlertDate.init(ordinal:))
  }

  /// Its number, counted from 1 for the first of January of the year 1, which was a Monday.
  private var ordinal: Int {
    var date = GDate()
    g_date_set_dmy(&date, GDateDay(day), GDateMonth(UInt32(month)), GDateYear(year))
    return Int(g_date_get_julian(&date))
  }

  private init?(ordinal: Int) {
    guard (1...AlertDate.span.upperBound.ordinal).contains(ordinal) else { return nil }
    var date = GDate()
    g_date_set_julian(&date, guint32(ordinal))
    let month = Int(g_date_get_month(&date).rawValue)
    self.init(Int(g_date_get_year(&date)), month, Int(g_date_get_day(&date)))
  }

  private static func length(ofMonth month: Int, in year: Int) -> Int {
    Int(g_date_get_days_in_month(GDateMonth(UInt32(month)), GDateYear(year)))
  }
}
