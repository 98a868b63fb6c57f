import Glibc
import XAlertKit
import XAlertSupport

/// A command that this program runs in surroundings of its making, and ends with. The command has
/// our streams, terminal and process group, and so behaves as if the shell had started it.
@MainActor
package final class HostedCommand {
  /// It is told the command's id, and then that all is over. If its input ends before that, we were
  /// killed, and the command may still need the links.
  private static let janitorScript: String = """
    read -r id
    read -r _ || while [ -e "/proc/$id/exe" ]; do command -p sleep 0.2; done
    command -p rm -rf -- "$1"
    """

  /// Only this user can enter it. It goes with all that it holds, even if this process is killed.
  package let folder: SystemText
  /// What the command gets.
  package var environment: Environment
  private let names: [String]
  private var janitor: (process: Subprocess, input: Int32)?

  /// `xalert` and each of `names` lead to this program on the command's `PATH`. A folder that is
  /// `given` is the caller's to remove.
  package init(names: [String], environment: Environment, in given: SystemText? = nil)
    throws(AlertError)
  {
    if let given { folder = given } else { folder = try HostedCommand.makeFolder(in: environment) }
    let path = folder.appending("/bin:").appending(
      environment.raw("PATH") ?? "/usr/local/bin:/usr/bin:/bin")
    (self.names, self.environment) = (["xalert"] + names, environment)
    self.environment.set("PATH", to: path)
    if given == nil { try startJanitor() }
    guard let program = Files.resolved("/proc/self/exe"),
      mkdir(folder.appending("/bin").cString, 0o700) == 0,
      self.names.allSatisfy({ symlink(program.cString, link($0).cString) == 0 })
    else {
      defer { removeFolder() }
      throw HostedCommand.noFolder
    }
  }

  /// Starts the command, which from then on gets the signals that would end this process. `onEnd`
  /// gets its status. If it died of a signal that we were sent, so does `Program.end`.
  package func run(_ words: [SystemText], onEnd: @escaping @MainActor (Int32) -> Void)
    throws(AlertError)
  {
    var words = words
    // A program is looked for on our own `PATH`, which lacks the links.
    if let name = words.first?.text, names.contains(name) { words[0] = link(name) }
    let child = try Subprocess(words, environment: environment)
    Signals.passEndings(to: child.id)
    if let janitor { Output(descriptor: janitor.input).write("\(child.id)\n") }
    try child.onExit { status in
      Signals.stopPassingEndings(after: status)
      onEnd(status)
    }
  }

  /// It has gone when this returns.
  package func removeFolder() {
    guard let (process, input) = janitor.take() else { return }
    Output(descriptor: input).write("\n\n")
    close(input)
    process.wait()
  }

  private func link(_ name: String) -> SystemText { folder.appending("/bin/" + name) }

  private func startJanitor() throws(AlertError) {
    let pipe = try Pipe()
    defer { close(pipe.readEnd) }
    var descriptors: [Int32: Int32?] = [STDIN_FILENO: pipe.readEnd]
    for other in [STDOUT_FILENO, STDERR_FILENO] + Files.inheritedDescriptors {
      descriptors[other] = .some(nil)
    }
    let words: [SystemText] = ["/bin/sh", "-c", SystemText(Self.janitorScript), "janitor", folder]
    do {
      let process = try Subprocess(
        words, environment: [:], descriptors: descriptors, leadsGroup: true)
      janitor = (process, pipe.writeEnd)
    } catch {
      rmdir(folder.cString)
      throw error
    }
  }

  /// A folder whose name has a colon could not be on a `PATH`.
  private static func makeFolder(in environment: Environment) throws(AlertError) -> SystemText {
    let places = ["XDG_RUNTIME_DIR", "TMPDIR"].compactMap(environment.raw) + ["/tmp"]
    for place in places where place.isAbsolute && !place.text.contains(":") {
      var template = place.appending("/xalert-XXXXXX").cString
      if mkdtemp(&template) != nil { return SystemText(cString: template) }
    }
    throw noFolder
  }

  private static var noFolder: AlertError {
    .invalid("cannot make a temporary folder: \(systemError); set TMPDIR to one that you can write")
  }
}
