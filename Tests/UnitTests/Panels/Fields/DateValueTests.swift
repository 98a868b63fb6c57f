import Glibc
import Testing
import XAlertPanels
import XAlertTestSupport

struct DateValueTests {
  private static func locale(putsDayFirst: Bool?) -> DateLocale {
    Project.prepare
    var locale = DateLocale.current
    locale.putsDayFirst = putsDayFirst
    return locale
  }

  @Test func arithmeticAgreesWithTheCLibrary() throws {
    let epoch = try #require(AlertDate("1970-01-01"))
    for days in stride(from: -719_162, through: 2_932_896, by: 367) {
      var (seconds, parts) = (days * 86_400, tm())
      gmtime_r(&seconds, &parts)
      let date = epoch.adding(days: days)
      let expected = [parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday, parts.tm_wday]
      try #require([date.year, date.month, date.day, date.weekday] == expected.map(Int.init))
      try #require(AlertDate(date.description) == date)
    }
    #expect(epoch.adding(days: .max).description == "9999-12-31")
    #expect(epoch.adding(days: .min).description == "0001-01-01")
  }

  @Test(arguments: [
    "2027-02-29", "2100-02-29", "2028-04-31", "2028-13-01", "0000-01-01", "28-02-29", "2028-02",
    "2028-02-29-", "2028-+2-29", "",
  ])
  func whatIsNoDayIsRefused(text: String) {
    #expect(AlertDate(text) == nil)
  }

  @Test(arguments: [
    "2028-02-29", " 2028/2/29 ", "20280229", "29.02.2028", "2/29/2028", "29 Feb 2028",
    "Tuesday, February 29th, 2028", "2028年2月29日", "٢٠٢٨-٠٢-٢٩", "２０２８－２－２９", "29 febr. 2028",
  ])
  func aTypedDateMayHaveManyForms(text: String) {
    #expect(Self.locale(putsDayFirst: nil).date(in: text)?.description == "2028-02-29")
  }

  @Test(arguments: [
    "29.2.28", "30 Feb 2028", "1 Ju 2028", "1 Jun Jul 2028", "2028-02-29 10:00", "2028-02-029",
    "1 2028 2", "x2028-02-29", "1/2/2028",
  ])
  func aDoubtfulOneIsRefused(text: String) {
    #expect(Self.locale(putsDayFirst: nil).date(in: text) == nil)
  }

  @Test func theLocaleOrdersTheNumbers() {
    #expect(Self.locale(putsDayFirst: true).date(in: "1/2/2028") == AlertDate("2028-02-01"))
    #expect(Self.locale(putsDayFirst: false).date(in: "1/2/2028") == AlertDate("2028-01-02"))
    #expect(Self.locale(putsDayFirst: true).date(in: "2028/1/2") == AlertDate("2028-01-02"))
    #expect(Self.locale(putsDayFirst: true).date(in: "2/29/2028") == nil)
  }

  @Test(arguments: [
    ("%A %-d %B %Y", "Tuesday 29 February 2028"), ("%j %G-W%V %H:%M", "060 2028-W09 00:00"),
    ("", ""), ("→ %% é", "→ % é"), ("%300d", String(repeating: "0", count: 298) + "29"),
  ])
  func strftimeFormats(format: String, text: String) {
    Project.prepare
    #expect(AlertDate("2028-02-29")?.formatted(format) == text)
  }
}
