import XAlertKit

/// One word of a command line. Each syntax, ours or another tool's, gives it a role.
package struct Token {
  package enum Role {
    case operand
    /// Every later word is an operand.
    case endOfFlags
    case flag(String, value: String)
    /// Its value is the next word. With none, `missing` is thrown, or else it is an operand.
    case flagBeforeValue(String, missing: CommandError? = nil)
  }

  package let text: String
  /// What comes before the first `=`.
  package let head: String
  /// What comes after it.
  let attached: String?

  package init(_ text: String) {
    self.text = text
    // Bytes, since a value that starts with an accent would join the `=` before it.
    let equals = text.utf8.firstIndex(of: UInt8(ascii: "="))
    head = String(decoding: text.utf8[..<(equals ?? text.endIndex)], as: UTF8.self)
    attached = equals.map { String(decoding: text.utf8[$0...].dropFirst(), as: UTF8.self) }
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
