import AlertSupport
import CPango

/// A GVariant of byte strings, numbers, and lists of those.
final class Variant {
  private let pointer: OpaquePointer?

  private init(owning pointer: OpaquePointer?) {
    self.pointer = g_variant_take_ref(pointer)
  }

  /// A file, mapped into memory. Whatever is malformed in it reads as empty.
  convenience init?(_ path: String, type: String) {
    guard let file = g_mapped_file_new(path.systemString, 0, nil) else { return nil }
    let (bytes, type) = (g_mapped_file_get_bytes(file), g_variant_type_new(type))
    self.init(owning: g_variant_new_from_bytes(type, bytes, 0))
    g_variant_type_free(type)
    g_bytes_unref(bytes)
    g_mapped_file_unref(file)
  }

  convenience init(_ text: String) {
    self.init(owning: g_variant_new_bytestring(text.systemString))
  }
  convenience init(_ number: Int) { self.init(owning: g_variant_new_int64(number)) }
  convenience init(_ texts: [String]) { self.init(array: texts.map { Variant($0) }) }

  /// At least one, all of one type.
  convenience init(array items: [Variant]) {
    self.init(owning: g_variant_new_array(nil, items.map(\.pointer), gsize(items.count)))
    withExtendedLifetime(items) {}
  }

  convenience init(tuple items: [Variant]) {
    self.init(owning: g_variant_new_tuple(items.map(\.pointer), gsize(items.count)))
    withExtendedLifetime(items) {}
  }

  deinit { g_variant_unref(pointer) }

  var count: Int { Int(g_variant_n_children(pointer)) }
  var children: [Variant] { (0..<count).map { self[$0] } }
  /// Valid for as long as the whole value lives.
  var bytes: UnsafePointer<CChar> { g_variant_get_bytestring(pointer) }
  var text: String { withExtendedLifetime(self) { String(systemString: bytes) } }
  var number: Int { g_variant_get_int64(pointer) }

  subscript(index: Int) -> Variant {
    Variant(owning: g_variant_get_child_value(pointer, gsize(index)))
  }

  var checksum: UInt32 {
    let bytes = g_variant_get_data_as_bytes(pointer)
    defer { g_bytes_unref(bytes) }
    return g_bytes_hash(UnsafeRawPointer(bytes))
  }

  var data: [UInt8] {
    Array(
      UnsafeRawBufferPointer(
        start: g_variant_get_data(pointer), count: Int(g_variant_get_size(pointer))))
  }
}
