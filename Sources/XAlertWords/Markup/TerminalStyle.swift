import XAlertCore
import XAlertSupport

/// What a terminal's colour codes have set so far.
package struct TerminalStyle: Equatable {
  /// Black, red, green, yellow, blue, magenta, cyan and white. A panel makes each readable.
  private static let palette: [UInt32] = [
    0x000000, 0xD92D20, 0x16A34A, 0xCA8A04, 0x2563EB, 0xC026D3, 0x0891B2, 0xFFFFFF,
  ]
  private static let grey: Color = Color(hex: 0x808080)
  private static let effects: [Int: StyledText.Attribute] = [
    1: .bold, 3: .italic, 4: .underline, 9: .strikethrough,
  ]

  private var ink: Color?
  private var fill: Color?
  /// One bit for each code from 1 to 9.
  private var effectBits: Int = 0

  package init() {}

  /// The same string, escapes and all, with spans for what its codes say.
  package mutating func apply(to text: String) -> StyledText {
    guard self != TerminalStyle() || text.holds(byte: 0x1B) else { return StyledText(text) }
    let bytes = Array(text.utf8)
    var (spans, start, place) = ([StyledText.Span](), 0, 0)
    while let escape = bytes[place...].firstIndex(of: 0x1B) {
      place = escape + 1
      guard place < bytes.count, bytes[place] == .ascii("["),
        let end = bytes[(place + 1)...].firstIndex(where: { $0 < 0x30 || $0 > 0x3B }),
        bytes[end] == .ascii("m")
      else { continue }
      spans += self.spans(over: start..<escape)
      take(bytes[place + 1..<end])
      (start, place) = (end + 1, end + 1)
    }
    return StyledText(text, spans: spans + self.spans(over: start..<bytes.count))
  }

  private func spans(over range: Range<Int>) -> [StyledText.Span] {
    guard !range.isEmpty, self != TerminalStyle() else { return [] }
    var attributes = [1, 3, 4, 9].compactMap {
      effectBits & 1 << $0 != 0 ? TerminalStyle.effects[$0] : nil
    }
    // Text has no background here, so black or white on a colour becomes that colour.
    let isNeutral = ink == nil || ink == .black || ink == .white
    let isFaint = effectBits & 1 << 2 != 0
    if let color = (isNeutral ? fill : nil) ?? ink ?? (isFaint ? TerminalStyle.grey : nil),
      color != .black, color != .white
    {
      attributes.append(.color(color))
    }
    return attributes.map { StyledText.Span($0, range: range) }
  }

  private mutating func take(_ parameters: ArraySlice<UInt8>) {
    func numbers(_ text: ArraySlice<UInt8>) -> [Int] {
      text.split(separator: .ascii(":"), omittingEmptySubsequences: false).map {
        $0.prefix(4).reduce(0) { $0 * 10 + Int($1 - 0x30) }
      }
    }
    var groups =
      parameters.split(separator: .ascii(";"), omittingEmptySubsequences: false).map(numbers)[...]
    while let group = groups.popFirst() {
      switch group[0] {
      case 0: self = TerminalStyle()
      case 4 where group == [4, 0]: effectBits &= ~(1 << 4)
      case 1...9: effectBits |= 1 << group[0]
      case 22: effectBits &= ~0b110
      case 23...29: effectBits &= ~(1 << (group[0] - 20))
      case 30...37: ink = TerminalStyle.color(group[0] - 30)
      case 90...97: ink = TerminalStyle.color(group[0] - 82)
      case 40...47: fill = TerminalStyle.color(group[0] - 40)
      case 100...107: fill = TerminalStyle.color(group[0] - 92)
      case 39: ink = nil
      case 49: fill = nil
      case 38, 48, 58:
        var rest = Array(group.dropFirst())
        if rest.isEmpty {
          rest = groups.prefix(groups.first == [2] ? 4 : 2).map { $0[0] }
          groups = groups.dropFirst(rest.count)
        }
        if group[0] == 38 { ink = TerminalStyle.color(extended: rest) }
        if group[0] == 48 { fill = TerminalStyle.color(extended: rest) }
      default: break
      }
    }
  }

  private static func color(extended numbers: [Int]) -> Color? {
    if numbers.count == 2, numbers[0] == 5 { return color(min(255, numbers[1])) }
    guard numbers.count >= 4, numbers[0] == 2 else { return nil }
    return Color(hex: numbers.suffix(3).reduce(0) { $0 << 8 | UInt32(min(255, $1)) })
  }

  /// One of the 256 that xterm has.
  private static func color(_ index: Int) -> Color {
    if index == 8 { return grey }
    if index < 16 { return Color(hex: palette[index % 8]) }
    if index >= 232 { return Color(hex: UInt32(8 + 10 * (index - 232)) * 0x010101) }
    let steps = [36, 6, 1].map { (index - 16) / $0 % 6 }
    return Color(hex: steps.reduce(0) { $0 << 8 | UInt32($1 == 0 ? 0 : 55 + 40 * $1) })
  }
}
