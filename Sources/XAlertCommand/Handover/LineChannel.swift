import Glibc
import XAlertKit
import XAlertSupport

/// A connected socket that carries one JSON value to a line. It lasts until it is closed.
@MainActor
package final class LineChannel {
  private static let lineLimit: Int = 4 << 20

  private var descriptor: Int32?
  private var received: [UInt8] = []
  private var watch: AlertTimer?

  init(_ descriptor: Int32) { self.descriptor = descriptor }

  /// Whether the other end has closed, even if what it sent is still to be read.
  package var isHungUp: Bool { descriptor.map { Pipe.isReady($0, for: 0) } ?? true }

  /// `onEnd` comes once, when nothing more can be read. Sending may still work then.
  package func read(
    onLine: @escaping @MainActor (JSON) -> Void, onEnd: @escaping @MainActor () -> Void
  ) {
    guard let descriptor else { return }
    watch = DispatchClock.main.watch(descriptor) { [self] in
      var buffer = [UInt8](repeating: 0, count: 65_536)
      let count = recv(descriptor, &buffer, buffer.count, Int32(MSG_DONTWAIT))
      if count < 0, errno == EAGAIN || errno == EINTR { return }
      guard count > 0, received.count < LineChannel.lineLimit else {
        watch.take()?.cancel()
        return onEnd()
      }
      let pieces = buffer[..<count].split(
        separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
      for piece in pieces.dropLast() where watch != nil {
        let line = String(decoding: exchange(&received, with: []) + piece, as: UTF8.self)
        onLine((try? JSONParser.parse(line)) ?? .null)
      }
      received += pieces.last ?? []
    }
  }

  /// Returns whether all of it has left.
  @discardableResult
  package func send(_ json: JSON) -> Bool {
    var rest = Array((json.text + "\n").utf8)[...]
    while let descriptor, !rest.isEmpty {
      let count = rest.withUnsafeBytes {
        Glibc.send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
      }
      guard count > 0 || errno == EINTR else { break }
      rest = rest.dropFirst(max(0, count))
    }
    return rest.isEmpty
  }

  /// Says that nothing more will come, and gives the other end a second to close.
  func hangUp() {
    guard let descriptor else { return }
    shutdown(descriptor, Int32(SHUT_WR))
    _ = Pipe.isReady(descriptor, for: 0, within: 1000)
    close()
  }

  package func close() {
    watch.take()?.cancel()
    if let descriptor = descriptor.take() { Glibc.close(descriptor) }
  }
}
