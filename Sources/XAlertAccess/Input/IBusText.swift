import XAlertBus
import XAlertCore

/// Text as IBus sends it: `(sa{sv}sv)`, with the string third and its attributes last.
struct IBusText {
  let string: String
  /// In code points, as all of IBus's places are.
  private let highlight: Range<Int>?

  init?(_ value: BusValue) {
    guard let parts = value.list, parts.count >= 3, let string = parts[2].text else { return nil }
    self.string = string
    let attributes = parts.dropFirst(3).first?.list?.last?.list ?? []
    highlight = attributes.lazy.compactMap(IBusText.highlight).first
  }

  /// `nil` for an empty text.
  func composition(caret: Int) -> Composition? {
    guard !string.isEmpty else { return nil }
    return Composition(
      string, caret: offset(of: caret),
      highlight: highlight.map { offset(of: $0.lowerBound)..<offset(of: $0.upperBound) })
  }

  private func offset(of place: Int) -> Int {
    string.unicodeScalars.prefix(max(0, place)).reduce(0) { $0 + UTF8.width($1) }
  }

  /// An attribute ends in its type, value, start and end. Engines mark the part that they are
  /// converting with a background (type 3), or with an underline (1) that is double (2).
  private static func highlight(of attribute: BusValue) -> Range<Int>? {
    guard let numbers = attribute.list?.suffix(4).compactMap(\.integer), numbers.count == 4,
      numbers[0] == 3 || (numbers[0], numbers[1]) == (1, 2), numbers[2] < numbers[3]
    else { return nil }
    return numbers[2]..<numbers[3]
  }
}
