import AlertSupport
import XAlertKit

/// A subcommand: its words in the help, and how its arguments become an action.
package struct Command: Sendable {
  package let name: String
  /// Its operands as the help shows them, such as `TITLE [TEXT]`.
  package let operands: String
  /// How many operands it takes.
  package let operandCount: ClosedRange<Int>
  package let summary: String
  package let options: [Option]
  package let groups: [OptionGroup]
  package let plan: @MainActor @Sendable (Arguments) throws(AlertError) -> Action

  package init(
    _ name: String, _ operands: String = "", count: ClosedRange<Int> = 0...0, summary: String,
    options: [Option] = [], groups: [OptionGroup] = [],
    plan: @escaping @MainActor @Sendable (Arguments) throws(AlertError) -> Action
  ) {
    self.name = name
    self.operands = operands
    self.operandCount = count
    self.summary = summary
    self.options = options
    self.groups = groups
    self.plan = plan
  }

  /// Its own options first, so that one of them can reword a shared one.
  package var allOptions: [Option] {
    var seen: Set<String> = []
    return (options + groups.flatMap(\.options) + [.help, .version]).filter {
      seen.insert($0.name).inserted
    }
  }

  package var usage: String { operands.isEmpty ? name : "\(name) \(operands)" }

  /// Every command of `xalert` itself, in the order of the help.
  package static let all: [Command] = questions + prompts + files + toasts + remotes + tools
}
