import Glibc
import Testing
import XAlertSharing
import XAlertSupport
import XAlertTestSupport

/// The transport on real files and pipes. A process that holds a bell is played by `sleep`.
@MainActor
struct FolderTransportTests {
  @MainActor
  final class Member {
    let transport: FolderTransport
    var tickets: [UInt: StoredTicket] = [:]
    var wakings = 0
    var texts: [String] { tickets.values.compactMap(\.text).sorted() }

    init(beside socket: String) throws {
      transport = try FolderTransport(beside: socket)
      transport.onChange = { [unowned self] in
        wakings += 1
        note($0)
      }
    }

    func scan() { note(transport.scan()) }
    private func note(_ changes: [StoredTicket]) { for one in changes { tickets[one.key] = one } }
  }

  let scratch: Scratch
  let socket: String
  var folder: String { scratch["xalert-wayland-1"] }
  var files: [String] { Files.names(in: folder).filter { !$0.hasPrefix(".") } }

  init() throws {
    scratch = try Scratch()
    socket = try scratch.write("wayland-1", "")
  }

  func join(_ text: String? = nil) throws -> Member {
    let member = try Member(beside: socket)
    member.transport.store(text, as: 1)
    member.scan()
    return member
  }

  /// A process at address 7 that has a ticket, and never listens.
  func startStranger(tickets: String) throws -> RunningProgram {
    try scratch.write("stranger", tickets)
    let script =
      "cd \"$0\"; mkfifo p; exec 3<>p; mv p 7.bell; >7.following; mv ../stranger 7.tickets; exec sleep 60"
    let program = try RunningProgram(
      ["sh", "-c", script, folder], environment: ["PATH": "/usr/bin:/bin"])
    try waitUntil("the stranger had a ticket") { files.contains("7.tickets") }
    return program
  }

  @Test func followersHearOfNewChangedAndWithdrawnTickets() throws {
    let (first, second) = (try join("a"), try join("b"))
    #expect(second.texts == ["a"] && second.tickets.values.allSatisfy(\.isEarlier))
    try waitUntil("the newcomer was seen") { first.texts == ["b"] }
    #expect(first.transport.scan().map(\.isEarlier) == [false])
    second.transport.store("c é", as: 1)
    second.transport.store("d", as: 2)
    try waitUntil("the changes were seen") { first.texts == ["c é", "d"] }
    second.transport.store(nil, as: 1)
    try waitUntil("the withdrawal was seen") { first.texts == ["d"] }
  }

  @Test func aProcessThatStoppedFollowingIsNotWoken() throws {
    let (idle, watcher) = (try join(), try join())
    try waitUntil("it had settled") { idle.wakings > 0 }
    idle.transport.stopFollowing()
    let (before, busy) = (idle.wakings, try join("a"))
    try waitUntil("the ticket was seen") { watcher.texts == ["a"] }
    #expect(idle.wakings == before && busy.texts.isEmpty)
  }

  @Test func aKilledProcessLosesItsTicketsAndItsFiles() throws {
    let member = try join()
    let stranger = try startStranger(tickets: "1 5 a\n")
    member.scan()
    #expect(member.texts == ["a"] && member.transport.present(among: [7, 8]) == [7])
    stranger.signal(SIGKILL)
    try waitUntil("its ticket had gone") { member.texts.isEmpty }
    #expect(!files.contains { $0.hasPrefix("7.") })
  }

  @Test func aProcessThatNeverListensHoldsNobodyUp() throws {
    let (writer, reader) = (try join(), try join())
    let stranger = try startStranger(tickets: "1 5 a\n")
    defer { stranger.signal(SIGKILL) }
    // Fills both bells, so that what follows cannot be rung.
    for address in [7, reader.transport.address] {
      let bell = open("\(folder)/\(address).bell", O_WRONLY | O_NONBLOCK)
      while write(bell, [UInt8](repeating: 0, count: 4096), 4096) > 0 {}
      close(bell)
    }
    writer.transport.store("b", as: 1)
    writer.transport.flush()
    try waitUntil("the reader had caught up") { reader.texts == ["a", "b"] }
  }

  @Test func aMarkIsSeenByAllUntilItsOwnerRuns() throws {
    let (owner, marker, third) = (try join("a"), try join(), try join())
    marker.transport.markSkipped(try #require(marker.tickets.keys.first))
    third.scan()
    #expect(third.tickets.values.map(\.isSkipped) == [true])
    try waitUntil("the mark was off") { third.tickets.values.map(\.isSkipped) == [false] }
    #expect(owner.texts.isEmpty)
  }

  @Test func aLongRequestIsAnsweredAndACancelledOneIsNot() throws {
    let (owner, asker) = (try join("a"), try join())
    var (heard, reply): ([Int], String?) = ([], nil)
    owner.transport.onRequest = {
      heard.append($0.utf8.count)
      return $0 + "!"
    }
    let long = String(repeating: "x", count: 1 << 20)
    asker.transport.ask(owner.transport.address, "never") { _ in }.cancel()
    let question = asker.transport.ask(owner.transport.address, long) { reply = $0 }
    try waitUntil("it had replied") { reply != nil }
    question.cancel()
    #expect(reply == long + "!" && heard == [1 << 20])
    #expect(!files.contains { $0.contains(".re") })
  }

  @Test func linesThatCannotBeReadArePassedOver() throws {
    let member = try join()
    let stranger = try startStranger(tickets: "\nx\n-1 5 a\n99999999999 5 a\n1 x a\n2 5 b c\n3 5")
    defer { stranger.signal(SIGKILL) }
    try scratch.write("xalert-wayland-1/notes.txt", "")
    member.scan()
    #expect(member.texts == ["b c"])
  }

  @Test func eachCompositorHasOnePrivateQueueUnderAnyName() throws {
    let member = try join("a")
    symlink(socket, scratch["alias"])
    #expect(try FolderTransport(beside: scratch["alias"]).scan().map(\.text) == ["a"])
    #expect(try FolderTransport(beside: scratch.write("wayland-2", "")).scan().isEmpty)
    #expect(files.allSatisfy { $0.hasPrefix("\(member.transport.address).") })
    chmod(folder, 0o750)
    let error = #expect(throws: AlertError.self) { try FolderTransport(beside: socket) }
    #expect(error?.description.contains("not private") == true)
    symlink(scratch["xalert-wayland-2"], scratch["xalert-wayland-3"])
    #expect(throws: AlertError.self) { try FolderTransport(beside: scratch.write("wayland-3", "")) }
  }
}
