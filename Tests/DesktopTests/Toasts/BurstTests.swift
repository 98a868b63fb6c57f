import Testing
import XAlertBus
import XAlertSupport
import XAlertTestSupport

@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct BurstTests {
  /// Sends `count` notifications over one connection, without waiting for replies in between.
  func flood(_ count: Int, at address: String) throws {
    let bus = try BusConnection(address: address)
    let body = String(repeating: "word ", count: 20)
    var replies = 0
    for number in 1...count {
      let arguments: [BusArgument] = [
        .text("flood"), .uint32(0), .text(""), .text("Number \(number) of \(count)"), .text(body),
        .array([], of: "s"), .array([], of: "{sv}"), .int32(0),
      ]
      bus.call("Notify", arguments, at: PrivateBus.service, timeout: .seconds(120)) { _ in
        replies += 1
      }
    }
    DispatchClock.main.run { replies == count }
  }

  func residentPages(of program: RunningProgram) throws -> Int {
    let fields = try Files.readText("/proc/\(program.id)/statm", limit: 256).split(separator: " ")
    return try #require(Int(fields[1]))
  }

  @Test func tenThousandLeaveItResponsiveAndBounded() throws {
    let session = try PrivateBus()
    try flood(1000, at: session.address)
    try waitUntil("the toasts were up") {
      // They share toasts.
      try session.desktop.alerts().flatMap { $0.text.split(separator: "\n\n") }.count == 24
    }
    let before = try residentPages(of: session.daemon)
    try flood(9000, at: session.address)
    #expect(try session.control("status").output == "on\t124\n")
    #expect(try residentPages(of: session.daemon) - before < 512)

    let urgent = try session.send("-u", "critical", "-A", "ok=OK", "Fire")
    try session.desktop.xalert("press", "OK", "--id", "notifyd-10001").wait()
    #expect(try urgent.wait().output == "ok\n")
    try session.control("clear")
    try waitUntil("every notification was closed") { session.signals.count >= 10_003 }
    #expect(Set(session.signals.map { $0.prefix { $0 != "," } }).count == 10_003)
    #expect(session.signals.count == 10_003)
  }
}
