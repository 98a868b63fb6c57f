import CXAlertGio
import XAlertCore

extension Duration {
  /// The time since 1970.
  package static var wallTime: Duration { .microseconds(g_get_real_time()) }

  /// Reads a time of day, which is the next after `now`, or an ISO date and time. One with no zone is
  /// local.
  init?(wallTime text: String, after now: Duration) {
    guard let today = LocalTime(now) else { return nil }
    var bytes = Array(text.uppercased().utf8)
    guard let colon = bytes.firstIndex(of: UInt8(ascii: ":")) else {
      guard let time = LocalTime(iso: text.uppercased()) else { return nil }
      self = time.wallTime
      return
    }
    // GLib wants the seconds, and two digits for the hour.
    if bytes.count >= colon + 3, bytes.dropFirst(colon + 3).first != UInt8(ascii: ":") {
      bytes.insert(contentsOf: ":00".utf8, at: colon + 3)
    }
    let whole = (colon == 1 ? "0" : "") + String(decoding: bytes, as: UTF8.self)
    let days = colon > 2 ? [""] : (-1...2).map { today.day(after: $0) + "T" }
    let times = days.compactMap { LocalTime(iso: $0 + whole)?.wallTime }
    guard let time = times.first(where: { colon > 2 || $0 > now }) else { return nil }
    self = time
  }
}

/// A moment in the local time zone.
package final class LocalTime {
  private let moment: OpaquePointer

  /// `nil` past the year 9999.
  package init?(_ wallTime: Duration) {
    guard let moment = g_date_time_new_from_unix_local(gint64(wallTime.components.seconds)) else {
      return nil
    }
    self.moment = moment
  }

  fileprivate init?(iso text: String) {
    let zone = g_time_zone_new_local()
    defer { g_time_zone_unref(zone) }
    guard let moment = g_date_time_new_from_iso8601(text, zone) else { return nil }
    self.moment = moment
  }

  deinit { g_date_time_unref(moment) }

  /// In a `strftime` format with no names in it.
  package func formatted(_ format: String) -> String {
    SystemText(taking: g_date_time_format(moment, format))?.text ?? ""
  }

  /// As `2028-02-29`.
  package func day(after days: Int = 0) -> String {
    guard let other = g_date_time_add_days(moment, gint(days)) else { return "" }
    defer { g_date_time_unref(other) }
    return SystemText(taking: g_date_time_format(other, "%F"))?.text ?? ""
  }

  fileprivate var wallTime: Duration {
    .seconds(g_date_time_to_unix(moment)) + .microseconds(g_date_time_get_microsecond(moment))
  }
}
