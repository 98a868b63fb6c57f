import Testing
import XAlertSupport
import XAlertTestSupport

/// Replays the calls that `scripts/parity` has recorded from the real programs.
@MainActor @Suite(.chosenByTag, .reportsPrograms)
struct ParityTests {
  @Test(arguments: ["zenity", "xmessage", "kdialog"])
  func answersAsTheRealProgramDid(_ program: String) throws {
    let path = Project.root + "/Tests/DesktopTests/References/parity.jsonl"
    let lines = try Files.readText(path, limit: 1 << 20).split(separator: "\n")
    let cases = try lines.map { try JSONParser.parse(String($0)) }.filter {
      $0["call"]?.string?.split(separator: " ").contains(program[...]) == true
    }
    #expect(cases.count > 20)

    let desktop = try XvfbDesktop.make()
    let scratch = try Scratch()
    try desktop.useLinks(in: scratch)
    try desktop.start(["openbox", "--startup", "touch " + scratch["ready"]])
    try waitUntil("Openbox started") { Files.isRegularFile(scratch["ready"]) }
    func start(_ recorded: JSON) throws -> RunningProgram {
      let call = try #require(recorded["call"]?.string)
      return try desktop.start(["sh", "-c", #"cd "$(mktemp -dp "$0")"; "# + call, scratch.path])
    }
    func check(_ run: RunningProgram, _ recorded: JSON) throws {
      let (result, wanted) = (try run.wait(), recorded["ours"] ?? recorded)
      #expect(Int(result.status) == wanted["status"]?.integer, "\(recorded.text) \(result.errors)")
      #expect(result.output == wanted["stdout"]?.string, "\(recorded.text)")
    }

    for recorded in cases where recorded["keys"] != nil {
      let run = try start(recorded)
      try waitUntil("\(recorded.text) opened") {
        try run.status != nil || desktop.isReady(for: recorded["keys"]?.array?.first?.string)
      }
      for key in recorded["keys"]?.array?.compactMap(\.string) ?? [] where run.status == nil {
        let parts = key.split(separator: ":", maxSplits: 1).map(String.init)
        switch parts[0] {
        case "type": try desktop.type(parts[1])
        case "click": try desktop.click(parts[1])
        default: try desktop.key(key)
        }
      }
      try check(run, recorded)
    }
    // These need no keyboard, so they wait out their timeouts together.
    let unattended = cases.filter { $0["keys"] == nil }
    for (run, recorded) in zip(try unattended.map(start), unattended) { try check(run, recorded) }
  }
}

extension XvfbDesktop {
  /// An ordinary window is ready before it has the focus, and before a progress bar enables OK.
  fileprivate func isReady(for key: String?) throws -> Bool {
    guard let alert = try alerts().first, alert.state == .ready else { return false }
    if key == "Return", (try? alert.control("OK"))?.isEnabled == false { return false }
    return try run(["xdotool", "getwindowfocus", "getwindowpid"]).output == "\(alert.pid)\n"
  }

  /// Puts xalert's links to itself first on `PATH`, in the scratch folder's `bin`.
  func useLinks(in scratch: Scratch) throws {
    #expect(try xalert("link", scratch["bin"]).wait().status == 0)
    environment["PATH"] = scratch["bin"] + ":" + (environment["PATH"] ?? "")
  }
}
