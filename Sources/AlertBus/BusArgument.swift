import CGio

/// A value to send.
package enum BusArgument {
  case int32(Int32)
  case uint32(UInt32)
  case text(String)
  case bytes([UInt8])
  /// `of` is the signature of one item, such as `s`.
  case array([BusArgument], of: String)

  /// A floating reference, which the container or message that gets it takes over.
  var variant: OpaquePointer? {
    switch self {
    case .int32(let number): g_variant_new_int32(number)
    case .uint32(let number): g_variant_new_uint32(number)
    case .text(let text): g_variant_new_string(text)
    // A GVariantType is its signature.
    case .bytes(let bytes):
      "y".withCString { g_variant_new_fixed_array(OpaquePointer($0), bytes, gsize(bytes.count), 1) }
    case .array(let items, let type):
      type.withCString {
        g_variant_new_array(OpaquePointer($0), items.map(\.variant), gsize(items.count))
      }
    }
  }
}

extension [BusArgument] {
  /// The body of a message, as a floating reference.
  var tuple: OpaquePointer? { g_variant_new_tuple(map(\.variant), gsize(count)) }
}
