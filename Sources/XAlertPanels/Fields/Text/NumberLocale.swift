import Glibc
import XAlertSupport

/// How the user writes a number. Any script's digits are read, with a point or a comma.
package struct NumberLocale: Sendable {
  package static let current: NumberLocale = NumberLocale(decimalMark: systemMark)

  /// `nil` if the locale is not installed, and its language does not settle it.
  private let decimalMark: Character?

  package init(decimalMark: Character?) { self.decimalMark = decimalMark }

  /// What `text` may mean: nothing, one number, or two, as `2.000` does in German. Where only
  /// whole numbers are wanted, nobody writes three decimals, and so it has two in any locale.
  package func readings(of text: String, wantsWhole: Bool = false) -> [DecimalNumber] {
    guard text.utf8.count <= 4096 else { return [] }
    let plain = text.trimmed.unicodeScalars.map { scalar -> String in
      if scalar.properties.numericType == .decimal, let digit = scalar.properties.numericValue {
        return String(Int(digit))
      }
      return ["−": "-", "－": "-", "．": ".", "\u{66B}": "."][scalar] ?? String(scalar)
    }.joined()
    guard let number = DecimalNumber(String(plain.map { $0 == "," ? "." : $0 })) else { return [] }
    let mark = plain.dropLast(3).last
    guard mark == "." || mark == ",", mark != decimalMark || wantsWhole,
      plain.suffix(3).allSatisfy(\.isNumber),
      plain.dropLast(4).contains(where: "123456789".contains),
      let thousands = DecimalNumber(plain.filter { $0 != mark })
    else { return [number] }
    return [thousands, number]
  }

  /// `number` in a form that has only one reading, which may take a fourth decimal.
  package func text(of number: DecimalNumber, wantsWhole: Bool = false) -> String {
    number.text + (readings(of: number.text, wantsWhole: wantsWhole).count > 1 ? "0" : "")
  }

  private static var systemMark: Character? {
    if let locale = newlocale(1 << LC_NUMERIC, "", nil) {
      defer { freelocale(locale) }
      return nl_langinfo_l(nl_item(RADIXCHAR), locale).flatMap { String(cString: $0).first }
    }
    let name = ["LC_ALL", "LC_NUMERIC", "LANG"].compactMap(Environment.variable).first { $0 != "" }
    let language = name?.prefix(while: \.isLetter) ?? "C"
    return ["C", "en", "he", "ja", "ko", "zh"].contains(language) ? "." : nil
  }
}
