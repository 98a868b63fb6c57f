import Glibc
import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor
struct PacketChannelTests {
  @Test func packetsThatMustWaitArriveWholeAndInOrder() throws {
    var ends: [Int32] = [0, 0]
    let kind = Int32(SOCK_STREAM.rawValue | SOCK_NONBLOCK.rawValue | SOCK_CLOEXEC.rawValue)
    try #require(socketpair(AF_UNIX, kind, 0, &ends) == 0)
    let (sender, receiver) = (PacketChannel(ends[0]), PacketChannel(ends[1]))
    defer { for channel in [sender, receiver] { channel.close() } }
    var room: Int32 = 32 << 10
    setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &room, 4)
    var packets: [[UInt8]] = []
    receiver.onPacket = { packets.append($0) }
    let bulk = (0..<200_000).map { UInt8($0 % 251) }
    bulk.withUnsafeBytes { sender.send([1], bulk: $0) }
    sender.send([2])
    bulk.withUnsafeBytes { sender.send([3], bulk: $0) }
    try waitUntil("all had come") { packets.count == 3 }
    #expect(packets == [[1] + bulk, [2], [3] + bulk])
  }
}
