/// A value in a D-Bus message. Variants are unwrapped, and all sizes of number are alike.
package enum BusValue: Equatable, Sendable {
  case number(Double)
  case text(String)
  case bytes([UInt8])
  /// An array, a struct or a dictionary's entry.
  case list([BusValue])
  /// Something that no notification has a use for, such as a file descriptor.
  case other

  package var text: String? { if case .text(let text) = self { text } else { nil } }
  package var list: [BusValue]? { if case .list(let list) = self { list } else { nil } }

  /// Scripts send numbers and truth values in whatever type comes to hand.
  package var number: Double? {
    switch self {
    case .number(let number): number.isFinite ? number : nil
    case .text(let text):
      ["true": 1, "false": 0][text.lowercased()] ?? Double(text).flatMap { Self.number($0).number }
    default: nil
    }
  }

  package var integer: Int? { number.flatMap { Int(exactly: $0) } }
}

/// A value to send.
enum BusArgument {
  case number(UInt32)
  case text(String)
  case texts([String])
  case bytes([UInt8])
}
