import Glibc
import XAlertCore

extension DisplayServer {
  /// The number of an X display on this machine, such as 1 for `unix:1.0`.
  package static func number(ofX name: String?) -> UInt? {
    let parts = name?.split(separator: ":", omittingEmptySubsequences: false) ?? []
    guard parts.count == 2, ["", "unix"].contains(parts[0]) else { return nil }
    return UInt(parts[1].prefix { $0 != "." })
  }
}

extension DisplayServer.Process {
  /// Who made the socket that `socket` is connected to. `nil` over a network, and for a process
  /// outside our container.
  package init?(behind socket: Int32) {
    var (peer, size): ([UInt32], socklen_t) = ([0, 0, 0], 12)
    guard getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0, peer[0] > 0 else {
      return nil
    }
    self.init(id: Int(peer[0]), user: peer[1])
  }
}
