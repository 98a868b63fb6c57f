import Glibc

extension AlertDate {
  /// The date in a `strftime` format such as `%A %-d %B`, with the names of the user's locale.
  /// Its time is local midnight. A result of over a million characters comes out empty.
  public func formatted(_ format: String) -> String {
    SystemLocale().format(self, as: format)
  }
}

/// The C library's rules for dates, as the environment asks for them.
/// The process's own locale stays as it is.
final class SystemLocale {
  private typealias WideFormat =
    @convention(c) (UnsafeMutablePointer<wchar_t>, Int, UnsafePointer<wchar_t>, UnsafePointer<tm>)
    -> Int

  /// Swift's Glibc module leaves out `wchar.h`.
  private let wcsftime: WideFormat? = dlsym(nil, "wcsftime").map {
    unsafeBitCast($0, to: WideFormat.self)
  }
  /// `nil` if the locale is not installed, which leaves the rules of the C locale.
  private let locale: locale_t? =
    newlocale(1 << LC_TIME, "", nil) ?? newlocale(1 << LC_TIME, "C", nil)

  deinit {
    if let locale { freelocale(locale) }
  }

  /// Whether it is the C locale, or one that is not installed, and so tells nothing of the user.
  var isNeutral: Bool { item(D_FMT).map { strcmp($0, "%m/%d/%y") == 0 } ?? true }

  /// From 0 for Sunday. glibc gives a date on which a week starts, and counts from 1 at that.
  var firstWeekday: Int {
    let origin = withUnsafeBytes(of: item(_NL_TIME_WEEK_1STDAY)) { $0.load(as: UInt32.self) }
    let place = max(1, Int(item(_NL_TIME_FIRST_WEEKDAY)?.pointee ?? 1))
    return ((origin == 19_971_201 ? 1 : 0) + place - 1) % 7
  }

  /// It uses wide characters, which are Unicode whatever the locale's character set.
  func format(_ date: AlertDate, as format: String) -> String {
    let previous = uselocale(locale)
    defer { uselocale(previous) }
    var time = SystemLocale.midnight(of: date)
    // With a space in front, a length of 0 can only mean that there was no room.
    let pattern = (" " + format).unicodeScalars.map { wchar_t($0.value) } + [0]
    for capacity in [256, 1 << 20] {
      var text = [wchar_t](repeating: 0, count: capacity)
      let count = wcsftime?(&text, capacity, pattern, &time) ?? 0
      guard count > 0 else { continue }
      let scalars = text[1..<count].compactMap { Unicode.Scalar(UInt32(truncatingIfNeeded: $0)) }
      return String(String.UnicodeScalarView(scalars))
    }
    return ""
  }

  private func item(_ name: Int) -> UnsafeMutablePointer<CChar>? {
    locale.flatMap { nl_langinfo_l(nl_item(name), $0) }
  }

  private static func midnight(of date: AlertDate) -> tm {
    var time = tm()
    (time.tm_year, time.tm_mon) = (Int32(date.year - 1900), Int32(date.month - 1))
    (time.tm_mday, time.tm_isdst) = (Int32(date.day), -1)
    (time.tm_wday, time.tm_yday) = (Int32(date.weekday), Int32(date.daysIntoYear))
    // This adds the time zone, but leaves the day if a change of the clocks skipped its midnight.
    var zoned = time
    mktime(&zoned)
    return zoned.tm_mday == time.tm_mday ? zoned : time
  }
}
