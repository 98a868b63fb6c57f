import CXAlertGio

/// A value in a D-Bus message. Variants are unwrapped, and all sizes of number are alike.
package enum BusValue: Equatable, Sendable {
  case number(Double)
  case text(String)
  case bytes([UInt8])
  /// An array, a struct or a dictionary's entry.
  case list([BusValue])
  /// A file descriptor, or a value that is missing.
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

  /// The value under `key`, if this is a dictionary.
  package subscript(key: String) -> BusValue? {
    list?.lazy.compactMap(\.list).first { $0.count == 2 && $0[0].text == key }?[1]
  }
}

extension BusValue {
  /// Nothing here shows more of one text, or has a use for more items of one list.
  package static let textLimit: Int = 16 << 10
  static let listLimit: gsize = 256

  /// Reads a `GVariant`. The bus limits how deep containers nest.
  init(_ variant: OpaquePointer, listLimit: gsize = BusValue.listLimit) {
    var count: gsize = 0
    switch String(cString: g_variant_get_type_string(variant)) {
    case "b": self = .number(Double(g_variant_get_boolean(variant)))
    case "y": self = .number(Double(g_variant_get_byte(variant)))
    case "n": self = .number(Double(g_variant_get_int16(variant)))
    case "q": self = .number(Double(g_variant_get_uint16(variant)))
    case "i": self = .number(Double(g_variant_get_int32(variant)))
    case "u": self = .number(Double(g_variant_get_uint32(variant)))
    case "x": self = .number(Double(g_variant_get_int64(variant)))
    case "t": self = .number(Double(g_variant_get_uint64(variant)))
    case "d": self = .number(g_variant_get_double(variant))
    case "h": self = .other
    case "s", "o", "g":
      let start = g_variant_get_string(variant, &count)
      let bytes = UnsafeRawBufferPointer(start: start, count: min(Int(count), BusValue.textLimit))
      self = .text(String(decoding: bytes, as: UTF8.self))
    case "ay":
      let start = g_variant_get_fixed_array(variant, &count, 1)
      self = .bytes(Array(UnsafeRawBufferPointer(start: start, count: Int(count))))
    case let type:
      let items = (0..<min(g_variant_n_children(variant), listLimit)).map { index in
        let child: OpaquePointer = g_variant_get_child_value(variant, index)
        defer { g_variant_unref(child) }
        return BusValue(child, listLimit: listLimit)
      }
      self = type == "v" ? items[0] : .list(items)
    }
  }
}
