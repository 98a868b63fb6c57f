import AlertSupport
import XAlertKit

/// A command line, ours or another tool's, sorted into options and operands.
package struct Arguments: Sendable {
  /// Every option in the order given. One with no value has an empty one.
  package var options: [(name: String, value: SystemText)] = []
  package var rawOperands: [SystemText] = []
  /// How many of the operands came before `--`, if that was given.
  package var separator: Int?
  package var environment: Environment
  /// The alert file that has a part in these, and the options that came from its keys.
  var file: (path: SystemText, keys: Set<String>)?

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

  /// Its text. For a file that is a `reference`, as pictures and themes are named by.
  package subscript(option: Option) -> String? {
    raw(option).map { option.takesFile ? $0.reference : $0.text }
  }
  package subscript(name: String) -> String? { raw(name)?.text }

  package func has(_ name: String) -> Bool { self[name] != nil }
  package func has(_ option: Option) -> Bool { has(option.name) }

  package func values(_ name: String) -> [String] { rawValues(name).map(\.text) }

  package func rawValues(_ name: String) -> [SystemText] {
    options.filter { $0.name == name }.map(\.value)
  }

  /// What to call `option` in an error: its flag, or its key if no such flag was typed.
  func name(of option: Option) -> String {
    guard let file, file.keys.contains(option.name) else { return option.flag }
    return "\(Files.name(of: file.path)): \"\(option.name)\""
  }

  /// An error about no one option names the file, if there is one.
  func located(_ error: AlertError) -> AlertError {
    file.map { error.located(in: $0.path) } ?? error
  }

  /// The option's value as `read` makes it, with the option named in any error.
  func value<Value>(of option: Option, _ read: (String) throws(AlertError) -> Value)
    throws(AlertError) -> Value?
  {
    guard let text = self[option] else { return nil }
    do { return try read(text) } catch { throw error.about(name(of: option)) }
  }
}
