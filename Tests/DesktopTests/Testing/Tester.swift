import XAlertSupport
import XAlertTestSupport

/// Someone who runs shell tests under `xalert xvfb`, in a folder of their own.
@MainActor
struct Tester {
  let folder: Scratch

  init() throws {
    folder = try Scratch()
  }

  /// Starts `script` on a desktop with these `options`.
  func start(_ script: String, options: [String] = [], variables: [String: String] = [:]) throws
    -> RunningProgram
  {
    let kept = Environment.current.variables.filter { ["PATH", "HOME"].contains($0.key) }
    return try RunningProgram(
      ["env", "-C", folder.path, Project.program(), "xvfb"] + options + [
        "--", "sh", "-ec", script,
      ],
      environment: kept.merging(variables) { $1 })
  }

  @discardableResult
  func run(_ script: String, options: [String] = [], variables: [String: String] = [:]) throws
    -> RunningProgram.Result
  {
    try start(script, options: options, variables: variables).wait(timeout: .seconds(120))
  }

  func read(_ name: String) throws -> String {
    String(decoding: try folder.read(name), as: UTF8.self)
  }
}

/// Whether the process is still there, and more than a zombie.
func isRunning(_ id: some StringProtocol) -> Bool { Files.exists("/proc/\(id)/exe") }
