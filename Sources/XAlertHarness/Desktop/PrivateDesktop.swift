import Glibc
import XAlertKit
import XAlertSupport

/// An Xvfb, a session bus and a folder for one test, and the variables that lead programs to them.
/// All of it goes when it is closed, or with this process, and so do those programs.
package final class PrivateDesktop {
  /// The display's name, such as `:3`.
  package private(set) var name: String = ""
  package private(set) var environment: Environment
  package let folder: String
  package let keeper: Keeper
  /// Whoever takes it must wait for it.
  package var server: Subprocess?
  private var bus: Subprocess?
  private var serverIDs: [pid_t] = []
  private var hold: ServerHold?

  package init(_ plan: DesktopPlan, environment testers: Environment) throws(AlertError) {
    for (program, package) in [("Xvfb", "xvfb")] + (plan.hasBus ? [PrivateDesktop.daemon] : [])
    where Subprocess.candidates(for: program).isEmpty {
      throw .harness(.missing(program, package: package))
    }
    folder = try PrivateDesktop.makeFolder(in: testers)
    keeper = try Keeper(removing: folder)
    environment = plan.environment(from: testers, in: folder)
    let cookie = Cookie()
    // The server takes every key in its file, whichever display that is for.
    try Files.write(cookie.file(forDisplay: "0"), to: folder + "/key")
    let number = try start(PrivateDesktop.serverCommand(plan, key: folder + "/key"), as: \.server)
    try writeFiles(of: plan)
    if plan.hasBus {
      let words = ["--config-file=\(folder)/bus.conf", "--nofork", "--print-address"]
      _ = try start([PrivateDesktop.daemon.0] + words, as: \.bus)()
    }
    name = ":" + (try number())
    try Files.write(cookie.file(forDisplay: String(name.dropFirst())), to: folder + "/Xauthority")
    hold = try ServerHold(on: name, cookie: cookie, admitsOwnUser: plan.guests == .ownUser)
    environment.variables.merge(keeper.mark.merging(["DISPLAY": name]) { $1 }) { $1 }
  }

  deinit { close() }

  package func close() {
    keeper.finish(servers: serverIDs)
    hold = nil
    for process in [server.take(), bus.take()].compactMap({ $0 }) {
      // It has gone already, unless somebody has killed the keeper.
      kill(process.id, SIGKILL)
      process.wait()
    }
  }

  private static let daemon: (String, String) = ("dbus-daemon", "dbus-daemon")

  private static func serverCommand(_ plan: DesktopPlan, key: String) -> [String] {
    let screen = "\(plan.screen.width)x\(plan.screen.height)x\(plan.depth)"
    return ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-auth", key]
      + ["-nolisten", "tcp", "-terminate"] + (plan.hasGLX ? [] : ["-extension", "GLX"])
      + (plan.guests == .everyone ? ["-ac"] : [])
  }

  private func writeFiles(of plan: DesktopPlan) throws(AlertError) {
    for name in ["run", "config", "state", "data", "cache"] { mkdir(folder + "/" + name, 0o700) }
    let texts: [String: String?] = [
      "fonts.conf": plan.fonts.map { "<fontconfig>\n\($0.rules)\n</fontconfig>\n" },
      "compose": "include \"%L\"\n",
      // It can start no service, so no portal or notification server of the system's comes up.
      "bus.conf": """
      <busconfig><type>session</type><listen>unix:path=\(folder)/run/bus</listen>
      <policy context="default">
      <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
      </policy><limit name="max_replies_per_connection">50000</limit></busconfig>
      """,
    ]
    for case (let name, let text?) in texts {
      try Files.write(Array(text.utf8), to: folder + "/" + name)
    }
  }

  /// Starts a server, and gives the call that waits for the line that it prints once it is ready.
  private func start(
    _ words: [String], as place: ReferenceWritableKeyPath<PrivateDesktop, Subprocess?>
  ) throws(AlertError) -> () throws(AlertError) -> String {
    let (pipe, log) = (try Pipe(), "\(folder)/\(words[0]).log")
    let errors = open(log, O_WRONLY | O_CREAT | O_CLOEXEC, 0o600)
    defer { for end in [pipe.writeEnd, errors] { Glibc.close(end) } }
    var own = environment
    own.variables.merge(keeper.serverMark) { $1 }
    // In a group of its own, it is still there for a command that cleans up after Ctrl-C.
    let process = try Subprocess(
      words, environment: own, descriptors: [0: nil, 1: pipe.writeEnd, 2: errors], leadsGroup: true)
    self[keyPath: place] = process
    serverIDs.append(process.id)
    return { () throws(AlertError) in
      defer { Glibc.close(pipe.readEnd) }
      if let line = PrivateDesktop.readLine(from: pipe.readEnd) { return line }
      let said = ((try? Files.readText(log, limit: 1 << 20)) ?? "").split(separator: "\n")
      throw .harness(.didNotStart(words[0], saying: said.suffix(4).joined(separator: " ").trimmed))
    }
  }

  private static func readLine(from descriptor: Int32) -> String? {
    var (line, byte): ([UInt8], UInt8) = ([], 0)
    while Pipe.isReady(descriptor, within: 60_000), read(descriptor, &byte, 1) == 1 {
      if byte == UInt8(ascii: "\n") { return String(decoding: line, as: UTF8.self) }
      line.append(byte)
    }
    return nil
  }

  /// Its path has to fit in a socket's address, and in that of a bus without escapes.
  private static func makeFolder(in environment: Environment) throws(AlertError) -> String {
    let wanted = environment["TMPDIR"].flatMap { path -> String? in
      let isPlain = path.allSatisfy {
        $0.isASCII && ($0.isLetter || $0.isNumber || "/._-".contains($0))
      }
      return path.hasPrefix("/") && path.count <= 48 && isPlain ? path : nil
    }
    for place in [wanted, "/tmp"].compactMap({ $0 }) {
      var template = (place + "/xalert-xvfb-XXXXXX").systemString
      if mkdtemp(&template) != nil { return SystemText(cString: template).text }
    }
    throw .harness(.noFolder(cause: systemError))
  }
}
