import Glibc
import XAlertCommand
import XAlertSupport

extension Dialect {
  /// Lists the programs that a call has been handed to. One of them may be a script that runs
  /// xalert again, and must not get the call twice.
  private static let triedVariable: String = "_XALERT_HANDED_TO"

  /// Replaces this process with the real program, which gets `words` byte for byte.
  /// Returns only if there is none that runs.
  func handOver(_ feature: String, words: [SystemText]) -> Exit {
    let environment = Environment.current
    var tried = environment.raw(Dialect.triedVariable)?.split(at: ":") ?? []
    var failure: (path: String, cause: String)?
    for path in Subprocess.candidates(for: name)
    where !tried.contains(path) && !Files.isOwnProgram(path) {
      tried.append(path)
      setenv(Dialect.triedVariable, tried.joined(separator: ":").cString, 1)
      Subprocess.replaceProcess(with: path, arguments: words)
      failure = (path.text, systemError)
    }
    return Exit(.dialect(.needsRealTool(name, feature: feature, failure))).failing(
      with: usageStatus)
  }
}

extension Files {
  /// Whether `path` is this program, by a link of either kind.
  static func isOwnProgram(_ path: SystemText) -> Bool {
    var (own, other) = (stat(), stat())
    return stat("/proc/self/exe", &own) == 0 && stat(path.cString, &other) == 0
      && (own.st_dev, own.st_ino) == (other.st_dev, other.st_ino)
  }
}
