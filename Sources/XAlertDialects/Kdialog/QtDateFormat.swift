import XAlertKit
import XAlertSupport

/// kdialog's `--dateformat`, such as `ddd MMM d yyyy`. As in Qt 6, the names are English.
struct QtDateFormat {
  private enum Part {
    case text(String)
    /// The number of letters tells the form: `1`, `01`, `Jan` or `January`.
    case day(Int)
    case month(Int)
    case year(Int)
  }

  private static let weekdays: [Substring] =
    "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(separator: " ")
  private static let months: [Substring] =
    "January February March April May June July August September October November December".split(
      separator: " ")

  private var parts: [Part] = []

  init(_ format: String) {
    var (rest, isQuoted) = (format[...], false)
    while let letter = rest.first {
      var count = isQuoted ? 1 : rest.prefix(4).prefix { $0 == letter }.count
      switch letter {
      case "'":
        count = rest.hasPrefix("''") ? 2 : 1
        if count == 2 { parts.append(.text("'")) } else { isQuoted.toggle() }
      case "d" where !isQuoted: parts.append(.day(count))
      case "M" where !isQuoted: parts.append(.month(count))
      case "y" where count > 1:
        count = count == 4 ? 4 : 2
        parts.append(.year(count))
      default: parts.append(.text(String(rest.prefix(count))))
      }
      rest = rest.dropFirst(count)
    }
  }

  func text(of date: AlertDate) -> String {
    func padded(_ number: Int, _ count: Int) -> String {
      count == 1 ? String(number) : String(("000" + String(number)).suffix(count))
    }
    return parts.map { part in
      switch part {
      case .text(let text): text
      case .day(let count) where count > 2:
        QtDateFormat.names(QtDateFormat.weekdays, count)[date.weekday]
      case .month(let count) where count > 2:
        QtDateFormat.names(QtDateFormat.months, count)[date.month - 1]
      case .day(let count): padded(date.day, count)
      case .month(let count): padded(date.month, count)
      case .year(let count): padded(date.year, count)
      }
    }.joined()
  }

  /// The date that `text` gives in this format. What the format leaves out is as in `base`.
  func date(in text: String, base: AlertDate) -> AlertDate? {
    var (rest, year, month, day) = (text.trimmed.lowercased()[...], base.year, base.month, base.day)
    func take(among names: [String]) -> Int? {
      guard let place = names.firstIndex(where: { rest.hasPrefix($0.lowercased()) }) else {
        return nil
      }
      rest = rest.dropFirst(names[place].count)
      return place
    }
    func take(digits most: Int) -> Int {
      // `date` puts a space before a lone digit.
      let digits = rest.drop { $0 == " " }.prefix(most).prefix(while: \.isNumber)
      rest = rest[digits.endIndex...]
      return Int(digits) ?? -1
    }
    for part in parts {
      switch part {
      case .text(let text): if take(among: [text]) == nil { return nil }
      case .day(let count) where count > 2:
        if take(among: QtDateFormat.names(QtDateFormat.weekdays, count)) == nil { return nil }
      case .month(let count) where count > 2:
        month = (take(among: QtDateFormat.names(QtDateFormat.months, count)) ?? -1) + 1
      case .day: day = take(digits: 2)
      case .month: month = take(digits: 2)
      case .year(let count):
        year = take(digits: count)
        if count == 2, year >= 0 { year += year < 69 ? 2000 : 1900 }
      }
    }
    return rest.isEmpty ? AlertDate(year: year, month: month, day: day) : nil
  }

  private static func names(_ names: [Substring], _ count: Int) -> [String] {
    names.map { String(count == 3 ? $0.prefix(3) : $0) }
  }
}
