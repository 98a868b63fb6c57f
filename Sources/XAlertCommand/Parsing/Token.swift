import XAlertKit
import XAlertSupport

/// One word of a command line. Each syntax, ours or another tool's, gives it a role.
package struct Token {
  package enum Role {
    case operand
    /// Every later word is an operand.
    case endOfFlags
    case flag(String, value: SystemText)
    /// Its value is the next word. With none, `missing` is thrown, or else it is an operand.
    case flagBeforeValue(String, missing: CommandError? = nil)
  }

  package let text: String
  /// What comes before the first `=`.
  package let head: String
  /// What comes after it.
  let attached: SystemText?

  package init(_ word: some SystemTextConvertible) {
    // Bytes, since a value that starts with an accent would join the `=` before it.
    let halves = word.systemText.bytes.split(
      separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false
    ).map { SystemText(bytes: $0) }
    (text, head, attached) = (word.systemText.text, halves[0].text, halves.dropFirst().first)
  }

  /// The role of `--name`. One that takes a value has a `usage`, which shows how to give it.
  package func role(asFlag name: String, usage: String?) throws(AlertError) -> Role {
    guard let usage else {
      if attached != nil { throw .command(.unwantedValue(flag: name)) }
      return .flag(name, value: "")
    }
    return attached.map { .flag(name, value: $0) }
      ?? .flagBeforeValue(name, missing: .missingValue(flag: name, usage: usage))
  }
}
