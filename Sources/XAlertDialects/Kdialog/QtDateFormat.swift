import CXAlertEpoll
import Glibc
import XAlertKit
import XAlertSupport

/// kdialog's `--dateformat`, such as `ddd MMM d yyyy`, as a format of the C library's. As in Qt 6,
/// the names are English, since the process takes only its encoding from the locale.
struct QtDateFormat {
  /// The longest first.
  private static let fields: KeyValuePairs<String, String> = [
    "dddd": "%A", "ddd": "%a", "dd": "%d", "d": "%-d", "MMMM": "%B", "MMM": "%b", "MM": "%m",
    "M": "%-m", "yyyy": "%04Y", "yy": "%y",
  ]

  /// The format for printing, and the one for reading text in lower case.
  private var formats: (printed: String, read: String) = ("", "")

  init(_ format: String) {
    var (rest, isQuoted) = (format[...], false)
    while let letter = rest.first {
      let field = isQuoted ? nil : QtDateFormat.fields.first { rest.hasPrefix($0.key) }
      let (taken, part) = field ?? (rest.hasPrefix("''") ? "''" : String(letter), String(letter))
      rest = rest.dropFirst(taken.count)
      if taken == "'" {
        isQuoted.toggle()
      } else {
        formats.printed += part == "%" ? "%%" : part
        formats.read += part == "%" ? "%%" : field?.value ?? part.lowercased()
      }
    }
  }

  func text(of date: AlertDate) -> String {
    var parts = QtDateFormat.parts(of: date)
    var bytes = [UInt8](repeating: 0, count: 5 * formats.printed.utf8.count + 1)
    let length = strftime(&bytes, bytes.count, formats.printed, &parts)
    return String(decoding: bytes[..<length], as: UTF8.self)
  }

  /// The date that `text` gives in this format. What the format leaves out is as in `base`.
  func date(in text: String, base: AlertDate) -> AlertDate? {
    var parts = QtDateFormat.parts(of: base)
    guard
      text.trimmed.lowercased().withCString({ strptime($0, formats.read, &parts)?.pointee }) == 0
    else { return nil }
    let (year, month) = (Int(parts.tm_year) + 1900, Int(parts.tm_mon) + 1)
    return AlertDate(year: year, month: month, day: Int(parts.tm_mday))
  }

  private static func parts(of date: AlertDate) -> tm {
    var parts = tm()
    (parts.tm_year, parts.tm_mon) = (Int32(date.year - 1900), Int32(date.month - 1))
    (parts.tm_mday, parts.tm_wday) = (Int32(date.day), Int32(date.weekday))
    return parts
  }
}
