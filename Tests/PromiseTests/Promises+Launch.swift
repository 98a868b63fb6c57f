import Testing
import XAlertTestSupport

/// A launch is judged by what it does and not by how long it takes, so a busy machine can judge it.
extension Promises {
  @Test func noLaunchWaitsOnATimer() throws {
    // By chance, a timer may run out while the desktop is slow to reply. A wait is there each time.
    var found: [String] = []
    for _ in 0..<3 {
      found = try timersAwaitedByLaunches()
      if found.isEmpty { break }
    }
    #expect(found == [])
  }

  @Test(
    .except(on: Desktop.all(but: [.xfce]), because: "this checks the check, and once is enough"),
    arguments: [
      "sleep 0.1", "bash -c 'mkfifo -m600 $$; read -t 0.1 <> $$'",
      "xalert confirm Wait --timeout 0.5",
    ])
  func aTraceShowsEachKindOfTimer(command: String) throws {
    let recorder = Trace.recorder(to: "trace").joined(separator: " ")
    try session.start("sh", "-fc", "exec \(recorder) \(command)").wait()
    #expect(try !Trace(session.account.home.read("trace")).awaitedTimers(before: .infinity).isEmpty)
  }

  /// Launches with an empty cache, and then with what the launches before have left in it.
  private func timersAwaitedByLaunches() throws -> [String] {
    try session.account.run("rm", "-rf", ".cache/xalert")
    let quietly = ["sh", "-c", #"exec "$@" 2>launch.log"#, "sh"]
    let (latin, mixed) = ("Hello there", "Hello Привет 你好 مرحبا שלום नमस्ते 🙂")
    return try [latin, latin, mixed, mixed].enumerated().flatMap { index, text in
      let launch = try session.start(
        quietly + Trace.recorder(to: "trace") + ["xalert", "confirm", "Launch", text],
        variables: [
          // With no motion, the first frame is the whole picture.
          "XALERT_ANIMATION": "none", "XALERT_GUARD": "0", "DESKTOP_STARTUP_ID": "trace",
          "WAYLAND_DEBUG": "client",
        ])
      try session.waitFor("Launch")
      try session.photograph(String(index + 1))
      try screen.key("Return")
      try #require(launch.wait().status == 0)
      let trace = Trace(try session.account.home.read("trace"))
      let timers = trace.awaitedTimers(before: try #require(trace.pictureTime))
      return timers.prefix(1).map {
        "launch \(index + 1) waited \(timers.count) times, as in \($0)"
      }
    }
  }
}
