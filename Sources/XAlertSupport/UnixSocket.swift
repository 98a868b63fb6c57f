import Glibc
import XAlertCore

/// Local stream sockets. One with a name is abstract: it is no file, and goes with its process.
/// Any user may reach such a socket, so each end checks who the other is.
package enum UnixSocket {
  /// It binds or connects a socket, and gives 0 for success.
  package typealias Attach = (Int32, UnsafePointer<sockaddr>, socklen_t) -> Int32

  /// How long the other end may take to answer, before it counts as frozen.
  package static let patience: Duration = .seconds(3)

  /// With `nil`, `errno` says why.
  package static func make(at path: [UInt8], isBlocking: Bool = true, _ attach: Attach) -> Int32? {
    var address = sockaddr_un()
    address.sun_family = sa_family_t(AF_UNIX)
    guard path.count < MemoryLayout.size(ofValue: address.sun_path) else {
      errno = ENAMETOOLONG
      return nil
    }
    withUnsafeMutableBytes(of: &address.sun_path) { $0.copyBytes(from: path) }
    let kind = SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue
    let descriptor = socket(AF_UNIX, Int32(kind | (isBlocking ? 0 : SOCK_NONBLOCK.rawValue)), 0)
    let result = withUnsafePointer(to: address) {
      $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
        attach(descriptor, $0, socklen_t(MemoryLayout<sa_family_t>.size + path.count))
      }
    }
    if result == 0 { return descriptor }
    let cause = errno
    close(descriptor)
    errno = cause
    return nil
  }

  package static func make(named name: String, isBlocking: Bool = true, _ attach: Attach) -> Int32?
  {
    make(at: [0] + name.utf8, isBlocking: isBlocking, attach)
  }

  /// A line to this user's socket of that name. A write to it gives up after `patience`.
  package static func connect(named name: String) -> Int32? {
    make(named: name) { descriptor, address, size in
      limitWrites(to: descriptor, to: patience)
      return Glibc.connect(descriptor, address, size)
    }.flatMap(trust)
  }

  /// Zero is no limit.
  package static func limitWrites(to descriptor: Int32, to limit: Duration) {
    var time = timeval(tv_sec: Int(limit.inSeconds), tv_usec: 0)
    setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO, &time, socklen_t(MemoryLayout<timeval>.size))
  }

  /// Hands over each line that this user opens, until the result is cancelled. None of them blocks.
  /// Gives `nil` if the name is taken.
  @MainActor
  package static func listen(named name: String, _ accept: @escaping @MainActor (Int32) -> Void)
    -> AlertTimer?
  {
    guard let listener = make(named: name, isBlocking: false, { bind($0, $1, $2) }) else {
      return nil
    }
    Glibc.listen(listener, SOMAXCONN)
    return DispatchClock.main.watch(listener, onCancel: { close(listener) }) {
      let descriptor = Glibc.accept(listener, nil, nil)
      guard descriptor >= 0 else { return }
      _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
      _ = fcntl(descriptor, F_SETFL, O_NONBLOCK)
      trust(descriptor).map(accept)
    }
  }

  private static func trust(_ descriptor: Int32) -> Int32? {
    if DisplayServer.Process(behind: descriptor)?.user == geteuid() { return descriptor }
    close(descriptor)
    return nil
  }
}
