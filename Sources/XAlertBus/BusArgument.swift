import CXAlertGio

/// A value to send.
package enum BusArgument: Sendable {
  case bool(Bool)
  case byte(UInt8)
  case int16(Int16)
  case double(Double)
  /// An object's path, which must be a valid one.
  case path(String)
  case structure([BusArgument])
  indirect case variant(BusArgument)
  /// A dictionary's item, for an `array` of a type such as `{ss}`.
  indirect case entry(BusArgument, BusArgument)
  case int32(Int32)
  case uint32(UInt32)
  case int64(Int)
  case text(String)
  case bytes([UInt8])
  /// `of` is the signature of one item, such as `s`.
  case array([BusArgument], of: String)

  /// A dictionary of the type `a{sv}`.
  package static func options(_ values: [String: BusArgument]) -> BusArgument {
    .array(values.sorted { $0.key < $1.key }.map { .entry(.text($0), .variant($1)) }, of: "{sv}")
  }

  /// A floating reference, which the container or message that gets it takes over.
  var reference: OpaquePointer? {
    switch self {
    case .bool(let flag): g_variant_new_boolean(flag ? 1 : 0)
    case .byte(let number): g_variant_new_byte(number)
    case .int16(let number): g_variant_new_int16(number)
    case .double(let number): g_variant_new_double(number)
    case .path(let path): g_variant_new_object_path(path)
    case .structure(let parts): parts.tuple
    case .variant(let value): g_variant_new_variant(value.reference)
    case .entry(let key, let value): g_variant_new_dict_entry(key.reference, value.reference)
    case .int32(let number): g_variant_new_int32(number)
    case .uint32(let number): g_variant_new_uint32(number)
    case .int64(let number): g_variant_new_int64(gint64(number))
    case .text(let text): g_variant_new_string(text)
    // A GVariantType is its signature.
    case .bytes(let bytes):
      "y".withCString { g_variant_new_fixed_array(OpaquePointer($0), bytes, gsize(bytes.count), 1) }
    case .array(let items, let type):
      type.withCString {
        g_variant_new_array(OpaquePointer($0), items.map(\.reference), gsize(items.count))
      }
    }
  }
}

extension [BusArgument] {
  /// The body of a message, as a floating reference.
  var tuple: OpaquePointer? { g_variant_new_tuple(map(\.reference), gsize(count)) }
}
