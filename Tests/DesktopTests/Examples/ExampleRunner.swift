import Glibc
import XAlertSupport
import XAlertTestSupport

/// Runs the examples of one page in turn, on one desktop and in one home folder.
@MainActor struct ExampleRunner {
  /// Commands that work on an alert, which the user must not answer from under them.
  private static let drivers: Set<Substring> = [
    "check", "click", "dismiss", "fill", "key", "list", "open", "pick", "press", "screenshot",
    "type", "update", "wait",
  ]

  /// What other programs say on stderr when nothing is wrong with the example.
  private static let notices = [
    "tar: Removing leading", "org.freedesktop.portal.Desktop was not provided",
  ]

  let desktop: XvfbDesktop
  let home: ExampleHome
  var patience: Duration = .seconds(30)

  init() throws {
    desktop = try XvfbDesktop.make(width: 1280, height: 900)
    home = try ExampleHome()
    try desktop.startBus(in: home.scratch)
    let kept = [
      "DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "FONTCONFIG_FILE", "LC_ALL", "LD_LIBRARY_PATH",
      "NO_AT_BRIDGE", "XALERT_ANIMATION", "XALERT_GUARD",
    ]
    desktop.environment = desktop.environment.filter { kept.contains($0.key) }
      .merging(home.variables) { $1 }
  }

  /// Throws unless every command succeeds, with nothing on stderr that the page does not show.
  func run(_ block: CodeBlock) throws {
    guard let script = block.script else { return }
    // No stand-in can catch what the shell itself writes.
    guard !script.contains(/[\s\d]>>? *["']?\/(?!dev\/(null|std))/) else {
      throw TestFailure("it would write outside the test's folder")
    }
    let server = try startNotificationServer(for: script)
    let showsAnError = block.lines.contains { $0.starts(with: /xalert[\w-]*:\s/) }
    let shell = try desktop.start(
      ["/bin/sh", showsAnError ? "-c" : "-ec", "cd\n" + script],
      variables: ["PATH": home.searchPath(for: script)])
    defer { end([shell] + (server.map { [$0] } ?? [])) }

    let user = ExampleUser(desktop: desktop, script: script)
    let titles = { (try? desktop.alerts().map(\.title)) ?? [] }
    try waitUntil("it ended, with \(titles()) open. \(shell.errors)", timeout: patience) {
      let hasEnded = shell.status != nil
      return try isAtRest(shell.id) && !user.answer() && hasEnded
    }
    let errors = shell.errors.split(separator: "\n").filter { line in
      !block.lines.contains(String(line)) && !Self.notices.contains { line.contains($0) }
    }
    guard errors.isEmpty, shell.status == 0 || showsAnError && !shell.errors.isEmpty else {
      throw TestFailure("it ended with status \(shell.status ?? -1). \(shell.errors)")
    }
  }

  /// A page that tells how to use the server takes for granted that it runs.
  private func startNotificationServer(for script: String) throws -> RunningProgram? {
    guard script.contains(/notify-send|dunstctl|dunstify|xalert-notifyd [a-z]/),
      !script.contains(/xalert-notifyd( serve)? *&/)
    else { return nil }
    let program = Project.program("xalert-notifyd")
    let server = try desktop.start([program])
    try waitUntil("the server started: \(server.errors)") {
      try desktop.run([program, "status"]).status == 0
    }
    return server
  }

  /// Ends what an example has left in the background, so that the next one starts afresh.
  private func end(_ programs: [RunningProgram]) {
    // First, since only its alert knows the process group of a progress bar's command.
    if (try? desktop.alerts().isEmpty) == false {
      _ = try? desktop.xalert("dismiss", "--all").wait()
    }
    for program in programs where !processes(in: program.id).isEmpty {
      kill(-program.id, SIGKILL)
      try? waitUntil("the example's programs ended") { processes(in: program.id).isEmpty }
    }
  }

  /// Whether the example can only go on with the user's help. One look could miss a process that
  /// starts meanwhile, so it takes two.
  private func isAtRest(_ group: Int32) -> Bool {
    let found = processes(in: group)
    return found.allSatisfy { $0.value == "S" && !isDrivingOrEnding($0.key) }
      && processes(in: group) == found
  }

  /// The state of each living process of a group, by its id.
  private func processes(in group: Int32) -> [String: Substring] {
    var states: [String: Substring] = [:]
    for id in Files.names(in: "/proc") where Int32(id).map(getpgid) == group {
      let fields = read("/proc/\(id)/stat").split(separator: ")").last?.split(separator: " ")
      guard let fields, fields.count > 17 else { continue }
      // A process shows as a zombie while its other threads end, and its shell still sleeps.
      let (state, threads) = (fields[0], Int(fields[17]) ?? 0)
      if state != "Z" || threads > 1 { states[id] = state }
    }
    return states
  }

  private func isDrivingOrEnding(_ id: String) -> Bool {
    let line = read("/proc/\(id)/cmdline")
    guard !line.isEmpty else { return true }
    let words = line.split(separator: "\0").dropFirst()
    return words.first.map(Self.drivers.contains) == true && !words.contains("--gone")
  }

  private func read(_ path: String) -> String {
    String(decoding: (try? Files.read(path, limit: 1 << 20)) ?? [], as: UTF8.self)
  }
}
