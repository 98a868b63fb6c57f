import CXAlertWayland
import Glibc

/// An event, copied out of libwayland's memory.
@MainActor
struct Message {
  private enum Value {
    case number(Int)
    case text(String)
    case object(Proxy?)
    case list([UInt32])
    case file(Descriptor)
  }

  let name: String
  private let values: [Value]

  init(_ message: wl_message, _ arguments: UnsafePointer<wl_argument>, to target: Proxy) {
    name = String(cString: message.name)
    values = message.kinds.enumerated().map { index, kind in
      let (argument, connection) = (arguments[index], target.connection)
      switch kind {
      case "u": return .number(Int(argument.u))
      case "s": return .text(argument.s.map { String(cString: $0) } ?? "")
      case "h": return .file(Descriptor(argument.h))
      case "o":
        let reference = argument.o.flatMap(connection.library.userData)
        return .object(reference.map { Unmanaged<Proxy>.fromOpaque($0).takeUnretainedValue() })
      case "n":
        let interface = message.types[index]
        return .object(
          Proxy(argument.o, interface: interface, version: target.version, on: connection))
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
  func text(_ index: Int) -> String { if case .text(let text) = values[index] { text } else { "" } }
  func list(_ index: Int) -> [UInt32] {
    if case .list(let list) = values[index] { list } else { [] }
  }

  func object(_ index: Int) -> Proxy? {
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

/// What a request can carry.
@MainActor
protocol WireValue {
  /// The caller frees the `strings` once the request has been sent.
  func encoded(keeping strings: inout [UnsafeMutablePointer<CChar>?]) -> wl_argument
}

/// One of those that stands for an object.
protocol WireObject: WireValue {}

extension Int: WireValue {
  func encoded(keeping strings: inout [UnsafeMutablePointer<CChar>?]) -> wl_argument {
    wl_argument(u: UInt32(truncatingIfNeeded: self))
  }
}

extension String: WireValue {
  /// A message may take 4,096 bytes, and a longer one would end the connection.
  func encoded(keeping strings: inout [UnsafeMutablePointer<CChar>?]) -> wl_argument {
    let copy = strdup(String(unicodeScalars.prefix(900)))
    strings.append(copy)
    return wl_argument(s: copy)
  }
}

extension OpaquePointer: WireObject {
  func encoded(keeping strings: inout [UnsafeMutablePointer<CChar>?]) -> wl_argument {
    wl_argument(o: self)
  }
}

extension Proxy: WireObject {
  func encoded(keeping strings: inout [UnsafeMutablePointer<CChar>?]) -> wl_argument {
    wl_argument(o: handle)
  }
}

extension Descriptor: WireValue {
  func encoded(keeping strings: inout [UnsafeMutablePointer<CChar>?]) -> wl_argument {
    wl_argument(h: number)
  }
}
