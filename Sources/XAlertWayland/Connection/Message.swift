import CXAlertWayland
import Glibc

/// What a request or an event can carry.
enum WireValue {
  case number(Int)
  case text(String?)
  case object(AnyProxy?)
  case list([UInt32])
  case file(Descriptor)
}

/// An event, copied out of libwayland's memory.
@MainActor
struct Message {

  let name: String
  private let values: [WireValue]

  init(_ message: wl_message, _ arguments: UnsafePointer<wl_argument>, to target: AnyProxy) {
    name = String(cString: message.name)
    values = message.kinds.enumerated().map { index, kind in
      let argument = arguments[index]
      switch kind {
      case "u": return .number(Int(argument.u))
      case "s": return .text(argument.s.map { String(cString: $0) })
      case "h": return .file(Descriptor(argument.h))
      case "o":
        let reference = argument.o.flatMap(ClientLibrary.userData)
        return .object(reference.map { Unmanaged<AnyProxy>.fromOpaque($0).takeUnretainedValue() })
      case "n":
        let interface = message.types[index]
        return .object(
          AnyProxy.announced(as: interface.map { String(cString: $0.pointee.name) } ?? "").init(
            argument.o, interface: interface, version: target.version,
            on: target.connection))
      case "a":
        let array = argument.a?.pointee ?? wl_array()
        let start = array.data?.assumingMemoryBound(to: UInt32.self)
        return .list(Array(UnsafeBufferPointer(start: start, count: array.size / 4)))
      default: return .number(Int(argument.i))
      }
    }
  }

  subscript(index: Int) -> Int { if case .number(let number) = values[index] { number } else { 0 } }

  func word(_ index: Int) -> UInt32 { UInt32(truncatingIfNeeded: self[index]) }
  func fixed(_ index: Int) -> Double { Double(self[index]) / 256 }
  func text(_ index: Int) -> String {
    if case .text(let text?) = values[index] { text } else { "" }
  }
  func list(_ index: Int) -> [UInt32] {
    if case .list(let list) = values[index] { list } else { [] }
  }

  func object(_ index: Int) -> AnyProxy? {
    if case .object(let proxy) = values[index] { proxy } else { nil }
  }

  func file(_ index: Int) -> Descriptor? {
    if case .file(let file) = values[index] { file } else { nil }
  }
}

/// Owns an open file.
final class Descriptor: Sendable {
  let number: Int32

  init(_ number: Int32) {
    self.number = number
  }

  deinit {
    close(number)
  }
}
