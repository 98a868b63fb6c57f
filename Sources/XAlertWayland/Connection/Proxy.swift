import CXAlertWayland
import Glibc

/// One of the protocol's interfaces. Each has a generated type.
protocol WaylandInterface {
  static var name: String { get }
}

/// An object of one interface, which has a generated method for each of its requests.
final class Proxy<Kind: WaylandInterface>: AnyProxy {
  convenience init(borrowing handle: OpaquePointer, on connection: Connection) {
    self.init(
      handle, interface: xalert_wayland_interface(Kind.name), version: 1, isBorrowed: true,
      on: connection)
  }
}

/// One object of the protocol. Events go by their names in the protocol's tables.
@MainActor
class AnyProxy {
  typealias Interface = UnsafePointer<wl_interface>
  typealias Handler = @MainActor (Message) -> Void

  nonisolated let connection: Connection
  /// What this object stands for, for events that name it.
  weak var owner: AnyObject?
  nonisolated(unsafe) private(set) var handle: OpaquePointer?
  nonisolated(unsafe) private let interface: Interface?
  nonisolated let version: Int
  /// Whether a library listens to it and frees it, as with the display and the cursors' buffers.
  nonisolated private let isBorrowed: Bool
  private var handler: Handler?
  private var isPrompt: Bool = false

  /// One with no `handle`, as a dead connection gives, does nothing.
  required init(
    _ handle: OpaquePointer?, interface: Interface?, version: Int, isBorrowed: Bool = false,
    on connection: Connection
  ) {
    (self.connection, self.handle, self.interface) = (connection, handle, interface)
    (self.version, self.isBorrowed) = (version, isBorrowed)
    let reference = Unmanaged.passUnretained(self).toOpaque()
    if let handle, !isBorrowed {
      _ = ClientLibrary.addDispatcher(handle, dispatch, reference, reference)
    }
  }

  deinit {
    destroy()
  }

  /// Hears of events from the event loop, in the order in which they came.
  func listen(_ handler: @escaping Handler) { self.handler = handler }

  /// Hears of events at once, during a round trip too. It may note facts, but call no alert.
  func follow(_ handler: @escaping Handler) { (self.handler, isPrompt) = (handler, true) }

  /// A request that is too new for this object's version is left out.
  func send(request name: String, _ arguments: [WireValue]) {
    _ = marshal(name, arguments, making: nil, version: 0)
  }

  /// Sends a request that makes an object. The new id is not among the `arguments`.
  func make<Kind>(request name: String, _ arguments: [WireValue], version: Int? = nil) -> Proxy<
    Kind
  > {
    let (made, version) = (xalert_wayland_interface(Kind.name), version ?? self.version)
    let handle = marshal(name, arguments, making: made, version: version)
    return Proxy(handle, interface: made, version: version, on: connection)
  }

  /// Sends its destructor, if it has one, and drops the events that are still on their way.
  nonisolated func destroy() {
    guard let handle, !isBorrowed else { return }
    if let (opcode, message) = request(named: "destroy") ?? request(named: "release"),
      message.since <= version
    {
      _ = ClientLibrary.marshal(handle, opcode, [wl_argument()], nil, 0)
    }
    ClientLibrary.destroy(handle)
    self.handle = nil
  }

  func deliver(_ event: Message) {
    if handle != nil { handler?(event) }
  }

  fileprivate func receive(_ message: wl_message, _ arguments: UnsafePointer<wl_argument>) {
    let event = Message(message, arguments, to: self)
    isPrompt ? deliver(event) : connection.enqueue(event, for: self)
  }

  nonisolated private func request(named name: String) -> (opcode: UInt32, message: wl_message)? {
    guard let table = interface?.pointee else { return nil }
    return (0..<Int(table.method_count)).first { strcmp(table.methods[$0].name, name) == 0 }
      .map { (UInt32($0), table.methods[$0]) }
  }

  private func marshal(
    _ name: String, _ arguments: [WireValue], making made: Interface?, version: Int
  ) -> OpaquePointer? {
    guard let handle, connection.isAlive else { return nil }
    guard let (opcode, message) = request(named: name),
      message.kinds.count(where: { $0 != "n" }) == arguments.count
    else { preconditionFailure("the protocol has no such request: \(name)") }
    guard message.since <= self.version else { return nil }
    var (rest, strings): (_, [UnsafeMutablePointer<CChar>?]) = (arguments[...], [])
    defer { for string in strings { free(string) } }
    let values = message.kinds.map { kind -> wl_argument in
      switch kind == "n" ? nil : rest.removeFirst() {
      case .number(let number): return wl_argument(u: UInt32(truncatingIfNeeded: number))
      case .object(let proxy): return wl_argument(o: proxy?.handle)
      case .file(let file): return wl_argument(h: file.number)
      case .text(let text?):
        // A message may take 4,096 bytes, and a longer one would end the connection.
        let copy = strdup(String(text.unicodeScalars.prefix(900)))
        strings.append(copy)
        return wl_argument(s: copy)
      default: return wl_argument()
      }
    }
    return ClientLibrary.marshal(
      handle, opcode, values + [wl_argument()], made, UInt32(version))
  }
}

private func dispatch(
  _ reference: UnsafeRawPointer, _: OpaquePointer, _: UInt32, _ message: UnsafePointer<wl_message>,
  _ arguments: UnsafePointer<wl_argument>
) -> Int32 {
  let proxy = Unmanaged<AnyProxy>.fromOpaque(reference).takeUnretainedValue()
  nonisolated(unsafe) let (message, arguments) = (message, arguments)
  MainActor.assumeIsolated { proxy.receive(message.pointee, arguments) }
  return 0
}

extension wl_message {
  /// One letter for each argument, such as `u` for a number and `n` for a new object.
  var kinds: [Unicode.Scalar] {
    UnsafeRawBufferPointer(start: signature, count: strlen(signature))
      .filter { $0 >= UInt8(ascii: "a") }.map(Unicode.Scalar.init)
  }

  /// The version that brought it.
  fileprivate var since: Int { max(1, Int(atoi(signature))) }
}
