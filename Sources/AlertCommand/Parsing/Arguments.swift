import AlertSupport
import XAlertKit

/// A command's arguments, sorted into options and operands.
package struct Arguments: Sendable {
  /// Every option in the order given. One with no value has an empty one.
  package var options: [(name: String, value: String)] = []
  package var operands: [String] = []
  /// How many of the operands came before `--`, if that was given.
  package var separator: Int?
  package var environment: Environment

  package init(environment: Environment) {
    self.environment = environment
  }

  /// The option's last value.
  package subscript(option: Option) -> String? {
    options.last { $0.name == option.name }?.value
  }

  package func has(_ option: Option) -> Bool { self[option] != nil }

  /// The option's value as `read` makes it, with the flag named in any error.
  package func value<Value>(
    of option: Option, _ read: (String) throws(AlertError) -> Value
  ) throws(AlertError) -> Value? {
    guard let text = self[option] else { return nil }
    return try ValueText.naming(option.flag) { () throws(AlertError) in try read(text) }
  }
}
