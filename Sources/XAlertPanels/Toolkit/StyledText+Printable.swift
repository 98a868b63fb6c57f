import XAlertCore

extension StyledText {
  /// No script stacks more marks on a letter, and shaping takes the square of their number.
  private static let markLimit: Int = 16

  /// The text without terminal escape sequences, stray control characters and piles of marks.
  /// Each span stays on its letters.
  package var printable: StyledText {
    var source = string
    // With no early way out, the compiler checks many bytes at a time.
    let hasOthers = source.withUTF8 {
      $0.reduce(0 as UInt8) { $0 | ($1 &- 0x20 < 0x5F || $1 == 0x0A ? 0 : 1) }
    }
    if hasOthers == 0 { return self }
    var (bytes, escapes, marks) = ([UInt8](), EscapeScanner(), 0)
    // The new offset of each old one.
    var offsets: [Int] = []
    for scalar in string.unicodeScalars {
      if !spans.isEmpty { offsets += repeatElement(bytes.count, count: UTF8.width(scalar)) }
      guard !escapes.swallows(scalar), !scalar.isStrayControl else { continue }
      marks = scalar.joinsPrevious ? marks + 1 : 0
      if marks <= StyledText.markLimit { UTF8.encode(scalar) { bytes.append($0) } }
    }
    func moved(_ offset: Int) -> Int {
      offset < offsets.count ? offsets[max(0, offset)] : bytes.count
    }
    return StyledText(
      String(decoding: bytes, as: UTF8.self),
      spans: spans.map {
        Span($0.attribute, range: moved($0.range.lowerBound)..<moved($0.range.upperBound))
      })
  }
}

extension String {
  var printable: String { StyledText(self).printable.string }
}

/// Follows the escape sequences of ECMA-48. None runs past the end of a line.
private struct EscapeScanner {
  private enum State {
    case text, escape, intermediates, parameters, string
  }

  private var state: State = .text

  /// Whether `scalar` is part of a sequence.
  mutating func swallows(_ scalar: Unicode.Scalar) -> Bool {
    switch (state, scalar) {
    case (_, "\u{1B}"): state = .escape
    case (.escape, "["), (_, "\u{9B}"): state = .parameters
    case (.text, _): return false
    case (.escape, "]"), (.escape, "P"), (.escape, "X"), (.escape, "^"), (.escape, "_"):
      state = .string
    case (.escape, " "..."/"), (.intermediates, " "..."/"): state = .intermediates
    case (.parameters, " "..."?"): break
    case (.string, "\u{7}"), (.string, "\u{9C}"): state = .text
    case (.string, _) where scalar != "\n": break
    default:
      state = .text
      return scalar >= "0" && scalar <= "~"
    }
    return true
  }
}

extension Unicode.Scalar {
  fileprivate var isStrayControl: Bool {
    value < 0x20 ? self != "\t" && self != "\n" && self != "\r" : value >= 0x7F && value < 0xA0
  }

  fileprivate var joinsPrevious: Bool {
    guard value >= 0x300 else { return false }
    switch properties.generalCategory {
    case .nonspacingMark, .spacingMark, .enclosingMark, .format, .modifierSymbol: return true
    default: return false
    }
  }
}
