import XAlertKit

/// A flag. One table of these feeds the parser, `--help`, the manual page and the completions.
package struct Option: Sendable {
  package let name: String
  /// What its value is called, or `nil` if it takes none.
  package let placeholder: String?
  package let help: String
  /// The words that a shell completes.
  package let choices: [String]

  package init(_ name: String, _ placeholder: String? = nil, help: String, choices: [String] = []) {
    self.name = name
    self.placeholder = placeholder
    self.help = help
    self.choices = choices
  }

  package init(_ setting: Setting) {
    self.init(setting.name, setting.placeholder, help: setting.help, choices: setting.choices)
  }

  package var flag: String { "--" + name }
  package var usage: String { placeholder.map { "\(flag) \($0)" } ?? flag }
  package var takesFile: Bool {
    placeholder?.split { !$0.isLetter }.contains { $0 == "FILE" || $0 == "DIR" } ?? false
  }

  package static let help: Option = Option("help", help: "show help and exit")
  package static let version: Option = Option("version", help: "print the version and exit")
  package static let json: Option = Option("json", help: "print the result as one line of JSON")
}

/// Options that several commands share, listed once under a heading.
package struct OptionGroup: Sendable {
  package let title: String
  package let options: [Option]

  package init(_ title: String, _ options: [Option]) {
    self.title = title
    self.options = options
  }
}
