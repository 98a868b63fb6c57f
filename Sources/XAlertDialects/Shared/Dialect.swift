import Glibc
import XAlertCommand
import XAlertKit
import XAlertSupport

/// Another tool's command line, as a translation into what xalert shows and prints.
package struct Dialect: Sendable {
  package typealias Translate =
    @MainActor @Sendable ([SystemText], Environment) throws(AlertError) -> Translation

  package static let all: [Dialect] = [.zenity, .xmessage, .kdialog, .askpass, .pinentry]

  /// The program names that select any of them.
  package static var linkNames: [String] { all.flatMap(\.links) }

  /// The word after `xalert` that selects it.
  package let name: String
  /// The program names that select it.
  package let links: [String]
  /// More such names, which only the system's alternatives may give it.
  var alternatives: [String] = []
  var operands: String = "[ARGUMENT...]"
  let summary: String
  /// The status with which the tool refuses a command line.
  let usageStatus: Int32
  let translate: Translate

  /// The dialect that a process's arguments select, and the words that are meant for it.
  package static func selected(by arguments: [some SystemTextConvertible]) -> (
    dialect: Dialect, words: [SystemText]
  )? {
    let arguments = arguments.map(\.systemText)
    let program = arguments.first?.headAndLeaf.leaf.text ?? ""
    let words = Array(arguments.dropFirst())
    if let dialect = all.first(where: { ($0.links + $0.alternatives).contains(program) }) {
      return (dialect, words)
    }
    return all.first { $0.name == words.first?.text }.map { ($0, Array(words.dropFirst())) }
  }

  /// What the tool's arguments come to. Bad ones end the program with the tool's own status.
  @MainActor
  package func plan(_ words: [some SystemTextConvertible], environment: Environment) -> Translation
  {
    do {
      return try translate(words.map(\.systemText), environment)
    } catch {
      return .exit(Exit(error).failing(with: usageStatus))
    }
  }
}

/// What another tool's command line comes to.
package enum Translation {
  case exit(Exit)
  /// `display` replaces `DISPLAY`.
  case show(any Job, display: String? = nil)
  /// Only the real program has `feature`, which is named by its flags.
  case handOver(feature: String)
}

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
