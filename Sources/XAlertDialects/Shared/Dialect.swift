import XAlertCommand
import XAlertKit
import XAlertSupport

/// Another tool's command line, as a translation into what xalert shows and prints.
package struct Dialect: Sendable {
  package typealias Translate =
    @MainActor @Sendable ([SystemText], Environment) throws(AlertError) -> Translation

  package static let all: [Dialect] = [.zenity, .xmessage, .kdialog, .askpass, .pinentry]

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
