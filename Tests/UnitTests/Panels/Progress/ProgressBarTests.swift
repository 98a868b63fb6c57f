import Testing
import XAlertCommand
import XAlertTestSupport

@MainActor
struct ProgressBarTests {
  let desktop = FakeDesktop.make()
  let progress = AlertProgress("Copying")

  @Test(
    arguments: [
      ("42", 0.42), (" 42 % ", 0.42), ("3/10", 0.3), ("12,5", 0.125), ("12.5%", 0.125), ("250", 1),
      ("", nil), ("-1", nil), ("nan", nil), ("1/0", nil), ("42 files", nil), ("%", nil),
      ("2024/05/01", nil),
    ] as [(String, Double?)])
  func readsALine(line: String, fraction: Double?) {
    progress.apply(line)
    #expect(progress.fraction == fraction)
  }

  @Test(arguments: [1, 3, 100]) func linesAreTheSameHoweverTheyAreSavedAndCut(size: Int) throws {
    let text = "10\r\n# é👍\r20\n\n30"
    let wide = ("\u{FEFF}" + text).utf16
    let streams: [[UInt8]] = [
      Array(text.utf8), Array(("\u{FEFF}" + text).utf8),
      wide.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] },
      wide.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] },
    ]
    for bytes in streams {
      var (splitter, lines) = (LineSplitter(), [[UInt8]]())
      for start in stride(from: 0, to: bytes.count, by: size) {
        try splitter.cut(bytes[start...].prefix(size)) {
          if $1 != .lineFeedAfterReturn { lines.append($0.bytes) }
        }
      }
      splitter.end { lines.append($0.bytes) }
      #expect(lines == ["10", "# é👍", "20", "", "30"].map { Array($0.utf8) })
    }
  }

  @Test func aLineIsWholeOrRefusedOrLeftOut() throws {
    let longest = [UInt8](repeating: 0xE9, count: LineSplitter.lineLimit)
    var (splitter, lines) = (LineSplitter(), [[UInt8]]())
    try splitter.cut((longest + [0x0A, 0x0D, 0x0A])[...]) {
      if $1 != .lineFeedAfterReturn { lines.append($0.bytes) }
    }
    #expect(lines == [longest, []])
    let tooLong = (longest + [0xE9, 0x0A, 0x31, 0x0A])[...]
    #expect(throws: AlertError.self) { try splitter.cut(tooLong) { _, _ in } }
    (splitter, lines) = (LineSplitter(skipsLongLines: true), [])
    try splitter.cut(tooLong) { if $1 != .lineFeedAfterReturn { lines.append($0.bytes) } }
    #expect(lines == [[0x31]])
  }

  @Test func manyUpdatesMakeOnePaintAndFinishingCloses() throws {
    let outcomes = desktop.show(progress)
    let window = try desktop.readyWindow()
    let paints = window.paintCount
    for step in 1...1000 { progress.apply("\(step)/2000") }
    progress.apply("# Half")
    #expect(try desktop.panelControl("Half").value == "50")
    #expect(window.paintCount == paints + 1)
    try desktop.key(.return)
    #expect(outcomes.all.isEmpty)
    progress.finish()
    desktop.settle()
    #expect(outcomes.responses == [.finished])
  }

  @Test func workThatEndsWhileQueuedIsNeverShown() {
    desktop.show(Alert("First"))
    let outcomes = desktop.show(progress)
    progress.finish()
    desktop.settle()
    #expect(outcomes.responses == [.finished])
    #expect(desktop.display.history.map(\.title) == ["First"])
  }

  @Test func okIsHeldUntilTheEndIfItWaits() throws {
    var pressed = 0
    progress.alert.buttons = [.cancel(), .ok { pressed += 1 }]
    progress.waitsAtEnd = true
    desktop.show(progress)
    try desktop.key(.return)
    progress.finish()
    #expect(try desktop.panelControl("OK").isEnabled)
    try desktop.key(.return)
    #expect(pressed == 1)
  }

  @Test func pulsingStopsForAScreenshot() throws {
    desktop.show(progress)
    _ = try desktop.readyWindow().render()
    #expect(!desktop.clock.isIdle)
    let first = try desktop.picture()
    #expect(desktop.clock.isIdle)
    desktop.clock.advance(by: .milliseconds(500))
    #expect(try desktop.picture() == first)
  }
}
