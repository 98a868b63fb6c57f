import XAlertKit
import XAlertSupport

/// A subcommand: its words in the help, and how its arguments become an action.
package struct Command: Sendable {
  package let name: String
  /// Its operands as the help shows them, such as `TITLE [ITEM...]`. The parser counts by this.
  package let operands: String
  package let summary: String
  package let options: [Option]
  package let groups: [OptionGroup]
  /// The options of its groups that it has no use for. No help offers them, but the parser knows
  /// them, so that the error can say why.
  package let refused: [Option]
  package let plan: @MainActor @Sendable (Arguments) throws(AlertError) -> Action

  package init(
    _ name: String, _ operands: String = "", summary: String,
    options: [Option] = [], groups: [OptionGroup] = [], refusing refused: [Option] = [],
    plan: @escaping @MainActor @Sendable (Arguments) throws(AlertError) -> Action
  ) {
    self.name = name
    self.operands = operands
    self.summary = summary
    self.options = options
    self.groups = groups
    self.refused = refused
    self.plan = plan
  }

  /// Each option once. Its own come first, so that one of them can reword a shared one.
  var sections: [OptionGroup] {
    var seen = Set(refused.map(\.name))
    return ([OptionGroup("Options", options)] + groups).map {
      OptionGroup($0.title, $0.options.filter { seen.insert($0.name).inserted })
    }
  }

  package var allOptions: [Option] { sections.flatMap(\.options) + [.help, .version] }

  package var usage: String { operands.isEmpty ? name : "\(name) \(operands)" }

  /// Every command of `xalert` itself, in the order of the help.
  package static let all: [Command] = [
    message, confirm, ask, input, password, choose, file, date, color, progress, show, notify,
    approve, forget, list, wait, openQuiet, press, fill, pick, click, type, key, update, dismiss,
    screenshot, check, compare, doctor,
  ]
}
