import Glibc
import XAlertCore

/// A connected socket that carries packets of bytes, each behind its length.
///
/// If the socket does not block, what the other end has no room for is kept and sent later.
@MainActor
package final class PacketChannel {
  private static let headerSize: Int = MemoryLayout<UInt32>.size
  /// Of one packet, and of all that waits to be sent. It holds the pixels of an 8K screen.
  private static let limit: Int = 256 << 20
  private static let retryTime: Duration = .milliseconds(20)

  package var onPacket: @MainActor ([UInt8]) -> Void = { _ in }
  /// Comes once, when the other end has gone or makes no sense. The channel is closed by then.
  package var onEnd: @MainActor () -> Void = {}
  private var descriptor: Int32?
  private var watch: AlertTimer?
  /// The header or the packet that is being read, and how much of it has come.
  private var incoming: [UInt8] = Array(repeating: 0, count: PacketChannel.headerSize)
  private var (filled, isInHeader): (Int, Bool) = (0, true)
  private var unsent: ArraySlice<UInt8> = []
  private var retry: AlertTimer?

  /// It lasts until it is closed, from either end.
  package init(_ descriptor: Int32) {
    self.descriptor = descriptor
    // A whole picture then needs no wait for the reader. The kernel grants what it may.
    var room = Int32(4 << 20)
    setsockopt(descriptor, SOL_SOCKET, SO_SNDBUF, &room, socklen_t(MemoryLayout<Int32>.size))
    watch = DispatchClock.main.watch(descriptor) { [self] in receive() }
  }

  /// `bulk` is the end of the packet, and is copied only if it has to wait.
  package func send(_ packet: [UInt8], bulk: UnsafeRawBufferPointer? = nil) {
    let length = UInt32(clamping: packet.count + (bulk?.count ?? 0))
    (withUnsafeBytes(of: length, Array.init) + packet).withUnsafeBytes(put)
    bulk.map(put)
  }

  /// Blocks while it takes packets, and nothing else runs. Returns whether `isDone` came to hold.
  @discardableResult
  package func wait(atMost patience: Duration, until isDone: () -> Bool) -> Bool {
    let end = DispatchClock.main.now + patience
    while !isDone(), let descriptor, case let left = end - DispatchClock.main.now, left > .zero {
      if Pipe.isReady(descriptor, within: Int32(left / .milliseconds(1)) + 1) { receive() }
    }
    return isDone()
  }

  package func close() {
    for timer in [watch.take(), retry.take()] { timer?.cancel() }
    if let descriptor = descriptor.take() { Glibc.close(descriptor) }
    (onPacket, onEnd, incoming, unsent) = ({ _ in }, {}, [], [])
  }

  private func put(_ bytes: UnsafeRawBufferPointer) {
    unsent.append(contentsOf: bytes.dropFirst(unsent.isEmpty ? write(bytes) : 0))
    retrySoon()
  }

  private func retrySoon() {
    guard retry == nil, !unsent.isEmpty else { return }
    retry = DispatchClock.main.schedule(after: Self.retryTime) { [self] in
      let count = unsent.withUnsafeBytes(write)
      (retry, unsent) = (nil, count < unsent.count ? unsent.dropFirst(count) : [])
      retrySoon()
    }
  }

  /// Returns how many bytes are done with. On a line that is broken, all are.
  private func write(_ bytes: UnsafeRawBufferPointer) -> Int {
    var done = 0
    while let descriptor, let start = bytes.baseAddress, done < bytes.count {
      let count = Glibc.send(descriptor, start + done, bytes.count - done, Int32(MSG_NOSIGNAL))
      if count >= 0 {
        done += count
      } else if errno == EAGAIN, bytes.count - done < PacketChannel.limit {
        return done
      } else if errno != EINTR {
        // The reader finds the end, so that a sender is never called back.
        shutdown(descriptor, Int32(SHUT_RDWR))
        break
      }
    }
    return bytes.count
  }

  /// It takes only so much in one turn, lest one sender starve the others.
  private func receive() {
    for _ in 0..<64 {
      guard let descriptor else { return }
      let start = filled
      let count = incoming.withUnsafeMutableBytes {
        recv(descriptor, $0.baseAddress?.advanced(by: start), $0.count - start, Int32(MSG_DONTWAIT))
      }
      if count < 0, errno == EAGAIN || errno == EINTR { return }
      guard count > 0 else { return end() }
      filled += count
      guard filled == incoming.count else { continue }
      let length =
        isInHeader
        ? Int(incoming.withUnsafeBytes { $0.loadUnaligned(as: UInt32.self) }) : Self.headerSize
      guard (1...PacketChannel.limit).contains(length) else { return end() }
      let whole = exchange(&incoming, with: Array(repeating: 0, count: length))
      (filled, isInHeader) = (0, !isInHeader)
      if isInHeader { onPacket(whole) }
    }
  }

  private func end() {
    let onEnd = onEnd
    close()
    onEnd()
  }
}
