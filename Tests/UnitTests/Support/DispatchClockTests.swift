import Dispatch
import Glibc
import Testing
import XAlertCore
import XAlertSupport

@MainActor
struct DispatchClockTests {
  @Test(.timeLimit(.minutes(1))) func whatInputLeavesDueRunsAtOnceAndTheRestLater() async throws {
    let pipe = try Pipe()
    let (source, sink, clock) = (pipe.readEnd, pipe.writeEnd, DispatchClock.main)
    let (steps, recorder) = AsyncStream.makeStream(of: String.self)
    let watch = clock.watch(source, onCancel: { for end in [source, sink] { close(end) } }) {
      var byte: UInt8 = 0
      read(source, &byte, 1)
      DispatchQueue.main.async { recorder.yield("queued") }
      clock.schedule(after: .zero) { recorder.yield("due") }
      clock.schedule(after: .milliseconds(20)) { recorder.yield("later") }
    }
    defer { watch.cancel() }
    write(sink, "x", 1)
    var seen: [String] = []
    for await step in steps.prefix(3) { seen.append(step) }
    #expect(seen.first == "due" && Set(seen) == ["due", "queued", "later"])
  }
}
