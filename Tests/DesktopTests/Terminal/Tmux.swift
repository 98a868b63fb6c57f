import XAlertSupport
import XAlertTestSupport

/// A shell with no display in a tmux server of its own.
@MainActor
final class Tmux {
  let scratch: Scratch
  private let environment: [String: String]
  private var server: RunningProgram?

  init(term: String = "xterm-256color", variables: [String: String] = ["XALERT_GUARD": "0"]) throws
  {
    Project.prepare
    scratch = try Scratch()
    environment = variables.merging([
      "PATH": Project.program("") + ":" + (Environment.current["PATH"] ?? ""), "HOME": scratch.path,
      "LC_ALL": "C.UTF-8", "XDG_CONFIG_DIRS": "/nonexistent", "XALERT_FALLBACK": "terminal",
      "SHELL": "/bin/sh", "HISTFILE": "/dev/null",
    ]) { own, _ in own }
    let socket = scratch["socket"]
    server = try RunningProgram(
      ["tmux", "-D", "-u", "-S", socket, "-f", "/dev/null"], environment: environment)
    try waitUntil("tmux listens") { Files.exists(socket) }
    try tmux(
      "new", "-d", "-x", "70", "-y", "30", "-c", scratch.path,
      "TERM=\(term) PS1='$ ' exec bash --norc")
    try wait(for: "$")
  }

  var screen: String { get throws { try tmux("capture-pane", "-p") } }

  @discardableResult
  func tmux(_ arguments: String...) throws -> String { try tmux(arguments) }

  func keys(_ names: String...) throws { try tmux(["send-keys"] + names) }

  func enter(_ line: String) throws { try tmux("send-keys", "-l", line + "\r") }

  /// Runs a script, whose text so stays off the screen. It notes the modes before and after.
  func start(_ script: String, showing text: String) throws {
    try scratch.write(
      "script",
      "stty -g >before\ntrap : INT\n{ \(script)\n} >out\nstatus=$?\nstty -g >after\necho $status >status\n"
    )
    try enter("bash script")
    try wait(for: text)
  }

  func wait(for text: String) throws {
    try waitUntil("'\(text)' shows in:\n\((try? screen) ?? "")") { try screen.mentions(text) }
  }

  func text(of file: String) -> String {
    String(decoding: (try? scratch.read(file)) ?? [], as: UTF8.self)
  }

  /// Waits for the script, and gives its status and its output. The terminal must be as it was.
  func result() throws -> String {
    try waitUntil("the script ended in:\n\((try? screen) ?? "")") {
      text(of: "status").hasSuffix("\n")
    }
    guard text(of: "before") == text(of: "after"),
      try tmux("display", "-p", "#{cursor_flag}#{wrap_flag}") == "11\n"
    else { throw TestFailure("the terminal's modes were not restored") }
    return "\(text(of: "status").trimmed) \(text(of: "out"))".trimmed
  }

  @discardableResult
  private func tmux(_ arguments: [String]) throws -> String {
    try RunningProgram(
      ["tmux", "-u", "-S", scratch["socket"]] + arguments, environment: environment
    ).wait().output
  }
}
