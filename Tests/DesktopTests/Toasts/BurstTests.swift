import AlertSupport
import CSystemd
import TestSupport
import Testing

@MainActor @Suite(.reportsPrograms)
struct BurstTests {
  /// Sends `count` notifications over one connection, without waiting for replies.
  func flood(_ count: Int, at address: String) throws {
    var bus: OpaquePointer?
    sd_bus_new(&bus)
    defer { sd_bus_flush_close_unref(bus) }
    sd_bus_set_address(bus, address)
    sd_bus_set_bus_client(bus, 1)
    try #require(sd_bus_start(bus) >= 0)
    for number in 1...count {
      var (call, zero): (OpaquePointer?, Int32) = (nil, 0)
      sd_bus_message_new_method_call(
        bus, &call, PrivateBus.name, "/org/freedesktop/Notifications", PrivateBus.name, "Notify")
      defer { sd_bus_message_unref(call) }
      func type(_ letter: Unicode.Scalar) -> CChar { CChar(letter.value) }
      sd_bus_message_append_basic(call, type("s"), "flood")
      sd_bus_message_append_basic(call, type("u"), &zero)
      for text in ["", "Number \(number)", String(repeating: "word ", count: 20)] {
        sd_bus_message_append_basic(call, type("s"), text)
      }
      for contents in ["s", "{sv}"] {
        sd_bus_message_open_container(call, type("a"), contents)
        sd_bus_message_close_container(call)
      }
      sd_bus_message_append_basic(call, type("i"), &zero)
      // The last one is waited for, since the bus drops what a client leaves unread when it goes.
      let result =
        number < count ? sd_bus_send(bus, call, nil) : sd_bus_call(bus, call, 60_000_000, nil, nil)
      try #require(result >= 0 && sd_bus_flush(bus) >= 0)
    }
  }

  func residentPages(of program: RunningProgram) throws -> Int {
    let fields = try Files.readText("/proc/\(program.id)/statm", limit: 256).split(separator: " ")
    return try #require(Int(fields[1]))
  }

  @Test func tenThousandLeaveItResponsiveAndBounded() throws {
    let session = try PrivateBus()
    try flood(1000, at: session.address)
    try waitUntil("the toasts were up") { try session.desktop.alerts().count == 24 }
    let before = try residentPages(of: session.daemon)
    try flood(9000, at: session.address)
    #expect(try session.control("status").output == "on\t124\n")
    #expect(try residentPages(of: session.daemon) - before < 512)

    let urgent = try session.send("-u", "critical", "-A", "ok=OK", "Fire")
    try session.desktop.xalert("press", "OK", "--id", "notifyd-10001").wait()
    #expect(try urgent.wait().output == "ok\n")
    try session.control("clear")
    try waitUntil("every notification was closed") { session.signals.count >= 10_002 }
    #expect(Set(session.signals.map { $0.prefix { $0 != "," } }).count == 10_002)
    #expect(session.signals.count == 10_002)
  }
}
