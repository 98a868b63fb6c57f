import XAlertCommand
import XAlertKit
import XAlertSupport

/// Another tool's flags, written apart by white space. One that takes a value ends with `=`.
struct FlagList: ExpressibleByStringLiteral {
  private var entries: [Substring]

  init(stringLiteral list: String) { entries = list.split(whereSeparator: \.isWhitespace) }

  init(joining lists: [FlagList]) { entries = lists.flatMap(\.entries) }

  var names: [String] { entries.map { String($0.prefix { $0 != "=" }) } }

  func help(_ title: String) -> String {
    "\n\(title):\n" + entries.map { "  --\($0)\($0.hasSuffix("=") ? "VALUE" : "")\n" }.joined()
  }

  /// Reads `--flag`, `--flag=value` and `--flag value`, as GLib and Qt do.
  /// `aliases` are whole words, and the flags that they stand for. With `dropsValues`, a value
  /// after the `=` of a flag that takes none is passed over, as GLib does.
  func read(
    _ words: [SystemText], aliases: [String: String], dropsValues: Bool = false,
    environment: Environment
  )
    throws(AlertError) -> Arguments
  {
    try Arguments(words, environment: environment) { (word) throws(AlertError) in
      if word.text == "--" { return .endOfFlags }
      let token = aliases[word.text].map { Token($0) } ?? word
      // Text such as `-5` or `- item` is no flag.
      let start = token.head.unicodeScalars.prefix(2)
      guard start.count == 2, start.first == "-", let second = start.last,
        second == "-" || (second.isASCII && second.properties.isAlphabetic)
      else { return .operand }
      let name = token.head.hasPrefix("--") ? String(token.head.dropFirst(2)) : token.head
      let takesValue = entries.contains((name + "=")[...])
      guard takesValue || entries.contains(name[...]) else {
        throw .dialect(
          .unknownOption(token.head, guess: Suggestion.nearest(to: name, among: names)))
      }
      if dropsValues, !takesValue { return .flag(name, value: "") }
      return try token.role(asFlag: name, usage: takesValue ? "--\(name)=VALUE" : nil)
    }
  }
}

extension Arguments {
  /// The value of the first of these flags that has one. Scripts pass empty variables.
  func first(of names: String...) -> String? { firstRaw(of: names)?.text }
  func firstRaw(of names: [String]) -> SystemText? { names.compactMap(raw).first { !$0.isEmpty } }
  func icon(_ names: String...) -> AlertIcon? {
    firstRaw(of: names).map { AlertIcon($0.reference) }
  }

  func integer(_ name: String) throws(AlertError) -> Int? {
    guard let text = self[name] else { return nil }
    let digits = text.trimmed
    let number = digits.hasPrefix("0x") ? Int32(digits.dropFirst(2), radix: 16) : Int32(digits)
    guard let number else { throw .dialect(.notWholeNumber(flag: name, text)) }
    return Int(number)
  }
}
