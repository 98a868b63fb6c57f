import Glibc
import XAlertKit

/// kdialog's `--format`: a `printf` format of red, green and blue, as whole numbers up to 255 or
/// as shares of 1.
struct ColorFormat {
  /// The conversions, such as `%02x`, and the text before, between and after them.
  private var conversions: [String] = []
  private var texts: [String] = [""]
  private let isWhole: Bool

  /// Only conversions that take one number get as far as `printf`.
  init?(_ format: String) {
    var rest = format[...]
    while let character = rest.popFirst() {
      guard character == "%", rest.first != "%" else {
        texts[texts.count - 1].append(character == "%" ? rest.removeFirst() : character)
        continue
      }
      let flags = rest.prefix(while: "#+- 0123456789.".contains)
      rest = rest.dropFirst(flags.count).drop(while: "hl".contains)
      guard let letter = rest.popFirst(),
        flags.split(whereSeparator: { !$0.isNumber }).allSatisfy({ $0.count <= 3 })
      else { return nil }
      conversions.append("%\(flags)\(letter)")
      texts.append("")
    }
    let letters = conversions.compactMap(\.last)
    isWhole = letters.allSatisfy("diouxX".contains)
    guard letters.count == 3, isWhole || letters.allSatisfy("efgEFG".contains) else { return nil }
  }

  func text(of color: Color) -> String {
    let numbers = zip(conversions, color.channels).map { conversion, channel in
      var bytes = [CChar](repeating: 0, count: 2048)
      _ = withVaList([isWhole ? channel : Double(channel) / 255]) {
        vsnprintf(&bytes, 2048, conversion, $0)
      }
      return String(decoding: bytes.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    }
    return zip(texts, numbers + [""]).map { $0 + $1 }.joined()
  }
}
