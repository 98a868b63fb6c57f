import CSystemd
import Glibc

/// Owns one D-Bus message.
final class BusMessage {
  /// No notification shows more of one text, or has a use for more items of one list.
  private static let textLimit: Int = 16 << 10
  private static let listLimit: Int = 256

  let pointer: OpaquePointer

  /// Takes the message that `make` stores, if there is one.
  init?(_ make: (inout OpaquePointer?) -> Void) {
    var made: OpaquePointer?
    make(&made)
    guard let made else { return nil }
    pointer = made
  }

  deinit {
    sd_bus_message_unref(pointer)
  }

  var isCall: Bool { sd_bus_message_is_method_call(pointer, nil, nil) > 0 }
  var path: String? { sd_bus_message_get_path(pointer).map { String(cString: $0) } }
  var interface: String? { sd_bus_message_get_interface(pointer).map { String(cString: $0) } }
  var member: String? { sd_bus_message_get_member(pointer).map { String(cString: $0) } }
  var signature: String {
    sd_bus_message_get_signature(pointer, 1).map { String(cString: $0) } ?? ""
  }

  /// Its arguments, as far as they can be read.
  func read() -> [BusValue] {
    var isBroken = false
    return readValues(isBroken: &isBroken)
  }

  func append(_ arguments: [BusArgument]) {
    for argument in arguments {
      switch argument {
      case .number(var number): sd_bus_message_append_basic(pointer, code("u"), &number)
      case .text(let text): sd_bus_message_append_basic(pointer, code("s"), text)
      case .bytes(let bytes): sd_bus_message_append_array(pointer, code("y"), bytes, bytes.count)
      case .texts(let texts):
        sd_bus_message_open_container(pointer, code("a"), "s")
        append(texts.map(BusArgument.text))
        sd_bus_message_close_container(pointer)
      }
    }
  }

  private func code(_ letter: Unicode.Scalar) -> CChar { CChar(UInt8(ascii: letter)) }

  /// Reads to the end of the open container. The bus limits how deep containers nest.
  private func readValues(isBroken: inout Bool) -> [BusValue] {
    var values: [BusValue] = []
    var (type, contents): (CChar, UnsafePointer<CChar>?) = (0, nil)
    while !isBroken, sd_bus_message_peek_type(pointer, &type, &contents) > 0 {
      let value = readValue(of: type, holding: contents, isBroken: &isBroken)
      if value == nil { isBroken = true }
      if let value, values.count < BusMessage.listLimit { values.append(value) }
    }
    return values
  }

  private func readValue(
    of type: CChar, holding contents: UnsafePointer<CChar>?, isBroken: inout Bool
  ) -> BusValue? {
    func basic<Value: BitwiseCopyable>(_ empty: Value) -> Value? {
      var value = empty
      return sd_bus_message_read_basic(pointer, type, &value) > 0 ? value : nil
    }
    func number(_ empty: some BinaryInteger & BitwiseCopyable) -> BusValue? {
      basic(empty).map { .number(Double($0)) }
    }
    switch Unicode.Scalar(UInt8(truncatingIfNeeded: type)) {
    case "y": return number(UInt8())
    case "n": return number(Int16())
    case "q": return number(UInt16())
    case "b", "i": return number(Int32())
    case "u": return number(UInt32())
    case "x": return number(Int64())
    case "t": return number(UInt64())
    case "d": return basic(Double()).map(BusValue.number)
    case "h": return basic(Int32()).map { _ in .other }
    case "s", "o", "g":
      guard let text = basic(UnsafePointer<CChar>?.none) ?? nil else { return nil }
      let bytes = UnsafeRawBufferPointer(start: text, count: strnlen(text, BusMessage.textLimit))
      return .text(String(decoding: bytes, as: UTF8.self))
    case "a" where contents?.pointee == code("y"):
      var (start, count): (UnsafeRawPointer?, Int) = (nil, 0)
      guard sd_bus_message_read_array(pointer, code("y"), &start, &count) >= 0 else { return nil }
      return .bytes(Array(UnsafeRawBufferPointer(start: start, count: count)))
    default:
      guard sd_bus_message_enter_container(pointer, type, contents) > 0 else { return nil }
      let values = readValues(isBroken: &isBroken)
      if sd_bus_message_exit_container(pointer) < 0 { isBroken = true }
      return type == code("v") ? values.first : .list(values)
    }
  }
}
