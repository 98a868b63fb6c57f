import XAlertCommand

/// All that is documented about one program.
struct Manual {
  let name: String
  let purpose: String
  let commands: [Command]
  let statuses: Parser.Statuses
  let description: String
  let seeAlso: String
}

extension StringProtocol {
  /// The text with each of these characters replaced.
  func escaping(_ replacements: [Character: String]) -> String {
    map { replacements[$0] ?? String($0) }.joined()
  }
}
