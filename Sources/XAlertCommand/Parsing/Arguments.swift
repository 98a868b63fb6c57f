import XAlertKit
import XAlertSupport

/// A command line, ours or another tool's, sorted into options and operands.
package struct Arguments: OptionSource, Sendable {
  /// Every option in the order given. One with no value has an empty one.
  package var options: [(name: String, value: SystemText)] = []
  package var rawOperands: [SystemText] = []
  /// How many of the operands came before `--`, if that was given.
  package var separator: Int?
  package var environment: Environment
  package let startTime: Duration = .wallTime

  /// Sorts `words` by the role that `syntax` gives to each.
  package init(
    _ words: [some SystemTextConvertible], environment: Environment,
    syntax: (Token) throws(AlertError) -> Token.Role
  ) throws(AlertError) {
    self.environment = environment
    var rest = words.map(\.systemText)[...]
    while separator == nil, let word = rest.popFirst() {
      switch try syntax(Token(word)) {
      case .endOfFlags: separator = rawOperands.count
      case .flag(let name, let value): options.append((name, value))
      case .flagBeforeValue(let name, _) where !rest.isEmpty:
        options.append((name, rest.removeFirst()))
      case .flagBeforeValue(_, let missing?): throw .command(missing)
      case .flagBeforeValue, .operand: rawOperands.append(word)
      }
    }
    rawOperands += rest
  }

  /// Their text. What is to be passed on or opened needs `rawOperands`.
  package var operands: [String] {
    get { rawOperands.map(\.text) }
    set { rawOperands = newValue.map(\.systemText) }
  }

  /// Where a command to run begins among the operands. With nothing before it, `--` only guards a
  /// title that starts with a dash.
  var commandStart: Int? { separator.flatMap { $0 > 0 ? $0 : nil } }

  /// The option's last value, with its bytes.
  package func raw(_ name: String) -> SystemText? { options.last { $0.name == name }?.value }
  package func raw(_ option: Option) -> SystemText? { raw(option.name) }

  package subscript(name: String) -> String? { raw(name)?.text }

  package func has(_ name: String) -> Bool { self[name] != nil }

  package func values(_ name: String) -> [String] { rawValues(name).map(\.text) }

  package func rawValues(_ name: String) -> [SystemText] {
    options.filter { $0.name == name }.map(\.value)
  }

  package func rawValues(_ option: Option) -> [SystemText] { rawValues(option.name) }

  /// Each of the option's values as `read` makes it, with the option named in any error.
  func values<Value>(of option: Option, _ read: (SystemText) throws(AlertError) -> Value)
    throws(AlertError) -> [Value]
  {
    do { return try rawValues(option.name).map(read) } catch { throw error.about(option.flag) }
  }

  package var words: (title: String, text: String?) {
    (operands.first ?? "", operands.dropFirst().first)
  }

  package var printsJSON: Bool { has(.json) }
  package func name(of option: Option) -> String { option.flag }
  package func located(_ error: AlertError) -> AlertError { error }
}
