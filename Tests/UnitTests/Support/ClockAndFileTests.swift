import Testing
import XAlertSupport
import XAlertTestSupport

@MainActor
struct ClockAndFileTests {
  @Test func timersOfOneMomentRunInTheOrderOfScheduling() {
    let clock = SteppedClock()
    var order: [Int] = []
    let timers = (0..<20).map { number in clock.schedule(at: .seconds(1)) { order.append(number) } }
    timers[7].cancel()
    clock.advance(by: .seconds(1))
    #expect(order == (0..<20).filter { $0 != 7 })
  }

  @Test func aLimitCountsTheTextAndNotItsEncoding() throws {
    let path = try Scratch()
    let lines = [[UInt8]](repeating: [0x0D, 0, 0x0A, 0], count: 1024).flatMap { $0 }
    try Files.write([0xFF, 0xFE] + lines, to: path["a"])
    #expect(try Files.readText(path["a"], limit: 1024).utf8.count == 1024)
    for count in [1025, 9000] {
      try Files.write([UInt8](repeating: 0x61, count: count), to: path["a"])
      #expect(refusal { try Files.readText(path["a"], limit: 1024) }?.mentions("of 1 KiB;") == true)
    }
  }

  @Test func controlCharactersReachNeitherATerminalNorJSON() {
    #expect(Output.oneLine("a\u{1B}[2J\u{9B}\n") == "a [2J  ")
    #expect(JSON.string("\u{1}\u{1F}").text == #""\u0001\u001f""#)
  }
}
