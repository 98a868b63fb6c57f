import Glibc
import XAlertCommand
import XAlertKit
import XAlertSupport

extension Command {
  /// Every command of `xalert`, in the order of the help.
  package static let everything: [Command] =
    all + [session(names: Dialect.linkNames), xvfb(linking: Dialect.linkNames), link]
    + Dialect.all.map(Command.init)

  /// A dialect's line in the help. It reads its own flags, so it runs only as the first word.
  private init(_ dialect: Dialect) {
    self.init(dialect.name, dialect.operands, summary: dialect.summary) {
      (_) throws(AlertError) in
      throw .dialect(.notFirst(dialect.name))
    }
  }
}

extension Program {
  /// Runs as the tool that the program's name or first argument selects, or else as `xalert`.
  package static func main() -> Never {
    let arguments = SystemText.arguments
    guard let (dialect, words) = Dialect.selected(by: arguments) else {
      Program().run { () throws(AlertError) in
        try Parser(commands: Command.everything).plan(
          Array(arguments.dropFirst()), environment: .current)
      }
    }
    Program(name: "xalert " + dialect.name).run {
      switch dialect.plan(words, environment: .current) {
      case .exit(let exit):
        return .exit(exit)
      case .show(let job, let display):
        if let display { setenv("DISPLAY", display.systemString, 1) }
        return .show(job)
      case .handOver(let feature):
        return .exit(dialect.handOver(feature, words: words))
      }
    }
  }
}
