import Glibc
import Testing
import XAlertBus
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct BusTests {
  let session: PrivateBus
  let server: BusConnection
  let client: BusConnection
  let echo = BusEndpoint(name: "test.Echo", path: "/echo", interface: "test.Echo1")

  init() throws {
    session = try PrivateBus()
    let server = try BusConnection(address: session.address)
    (self.server, client) = (server, try BusConnection(address: session.address))
    try #require(server.claim(echo.name))
  }

  func serve(_ handler: @escaping @MainActor (BusMessage) -> Void) {
    server.export(
      [BusInterface(echo.interface, [BusInterface.Member("Take", handler: handler)])], at: echo.path
    )
  }

  @Test func everyTypeArrivesAndLongOnesAreCut() throws {
    var received: [BusValue] = []
    serve {
      received = $0.arguments
      server.reply(to: $0, with: [.int32(-1), .bytes([]), .bytes([0, 9])])
    }
    let numbers = [
      "true", "byte 2", "int16 -3", "uint16 4", "-5", "uint32 6", "int64 -7", "uint64 8", "0.5",
    ]
    try session.desktop.run(
      ["gdbus", "call", "-e", "-d", echo.name, "-o", echo.path, "-m", "test.Echo1.Take", "--"]
        + numbers + ["{'k': <<objectpath '/p'>>}"])
    #expect(received.compactMap(\.number) == [1, 2, -3, 4, -5, 6, -7, 8, 0.5])
    #expect(received.last == .list([.list([.text("k"), .text("/p")])]))

    let long: [BusArgument] = [
      .text(String(repeating: "a", count: 20_000)),
      .array((0..<300).map(BusArgument.int32), of: "i"),
    ]
    #expect(
      client.callAndWait("Take", long, at: echo) == [.number(-1), .bytes([]), .bytes([0, 9])])
    #expect(received.first?.text?.count == 16 << 10 && received.last?.list?.count == 256)
  }

  @Test func aCallEndsAtItsTimeoutOrWithTheBus() throws {
    serve { _ in }
    var events: [String] = []
    client.onLoss = { events.append("loss") }
    client.call("Take", at: echo, timeout: .seconds(600)) { events.append("patient \($0 == nil)") }
    client.call("Take", at: echo, timeout: .milliseconds(20)) {
      events.append("brief \($0 == nil)")
    }
    try waitUntil("the brief call ended, not \(events)") { events == ["brief true"] }
    session.bus.signal(SIGTERM)
    try waitUntil("all ended, not \(events)") {
      events.sorted() == ["brief true", "loss", "patient true"]
    }
  }

  @Test func aConnectionOpensWithoutWaitingAndHearsSignalsUntilItStopsListening() throws {
    var (opened, heard): ([BusConnection?], [BusValue]) = ([], [])
    BusConnection.open(address: "unix:path=/nonexistent") { opened.append($0) }
    try waitUntil("the bad address failed") { opened.count == 1 }
    BusConnection.open(address: session.address) { opened.append($0) }
    try waitUntil("the good one opened") { opened.count == 2 }
    let late = try #require(opened[1])
    #expect(opened[0] == nil && late.uniqueName.hasPrefix(":"))
    let listener = late.listen(for: "Rang", from: echo) { heard += $0.arguments }
    serve { [echo] in
      for member in ["Other", "Rang"] {
        server.broadcast(member, [.options(["k": .structure([.bool(true)])])], from: echo)
      }
      server.reply(to: $0)
    }
    _ = late.callAndWait("Take", at: echo)
    listener.cancel()
    _ = late.callAndWait("Take", at: echo)
    #expect(heard.map { $0["k"] } == [.list([.number(1)])])
  }

  @Test func aTreeMakesItsObjectsOnDemandWithProperties() {
    var value = 1.0
    server.export(under: "/rows/") { [echo] name in
      let property = BusInterface.Property(
        "Value", type: "d", get: { .double(value) }, set: { value = $0.number ?? 0 })
      return name == "7" ? [BusInterface(echo.interface, [], properties: [property])] : nil
    }
    func ask(_ member: String, _ more: [BusArgument], of path: String = "/rows/7") -> [BusValue]? {
      let target = BusEndpoint(
        name: echo.name, path: path, interface: "org.freedesktop.DBus.Properties")
      return client.callAndWait(member, [.text(echo.interface)] + more, at: target)
    }
    #expect(ask("Set", [.text("Value"), .variant(.double(2))]) == [])
    #expect(
      ask("Get", [.text("Value")]) == [.number(2)]
        && ask("GetAll", [])?.first?["Value"] == .number(2))
    #expect(
      ask("Get", [.text("Other")]) == nil && ask("Get", [.text("Value")], of: "/rows/8") == nil)
  }

  @Test func aNameHasOneOwner() {
    #expect(!client.claim(echo.name))
    #expect(client.owner(of: echo.name)?.hasSuffix("(pid \(getpid()))") == true)
    #expect(client.owner(of: "test.Nobody") == nil)
  }

  @Test func theServersChildrenWouldHearABrokenPipe() throws {
    let status = try Files.readText("/proc/\(session.daemon.id)/status", limit: 1 << 16)
    let line = try #require(status.split(separator: "\n").first { $0.hasPrefix("SigIgn:") })
    #expect(try #require(UInt64(line.suffix(16), radix: 16)) & 1 << (SIGPIPE - 1) == 0)
  }
}
