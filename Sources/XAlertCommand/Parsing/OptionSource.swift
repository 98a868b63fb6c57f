import XAlertKit
import XAlertSupport

/// What describes an alert by its options: a command line, or an alert file.
package protocol OptionSource: Sendable {
  var environment: Environment { get }
  var words: (title: String, text: String?) { get }
  var printsJSON: Bool { get }
  /// When the command was given, as a time since 1970.
  var startTime: Duration { get }

  /// The option's value with its bytes. It is empty for one that takes none.
  func raw(_ option: Option) -> SystemText?

  /// Every value of an option that may be repeated.
  func rawValues(_ option: Option) -> [SystemText]

  /// What to call `option` in an error: its flag, or its key.
  func name(of option: Option) -> String

  /// An error about no one option names the file, if there is one.
  func located(_ error: AlertError) -> AlertError
}

extension OptionSource {
  /// The option's text. For a file that is a `reference`, as pictures and themes are named by.
  package subscript(option: Option) -> String? {
    raw(option).map { option.takesFile ? $0.reference : $0.text }
  }

  package func has(_ option: Option) -> Bool { raw(option) != nil }

  /// The option's value as `read` makes it, with the option named in any error.
  package func value<Value>(of option: Option, _ read: (String) throws(AlertError) -> Value)
    throws(AlertError) -> Value?
  {
    guard let text = self[option] else { return nil }
    do { return try read(text) } catch { throw error.about(name(of: option)) }
  }

  /// Cancel and OK, as `--cancel` and `--ok` name them.
  var cancelAndOK: [AlertButton] { [button(.cancel(), as: .cancel), button(.ok(), as: .ok)] }

  private func button(_ stock: AlertButton, as option: Option) -> AlertButton {
    var button = stock
    button.rawLabel = raw(option) ?? stock.rawLabel
    return button
  }
}
