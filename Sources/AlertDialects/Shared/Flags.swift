import AlertSupport
import XAlertKit

/// A command line of `--flag`, `--flag=value` and `--flag value`, as GLib and Qt read one.
struct Flags {
  /// Every flag in the order given, without its dashes.
  private(set) var given: [(name: String, value: String)] = []
  private(set) var operands: [String] = []

  /// - Parameters:
  ///   - words: The arguments.
  ///   - known: The flags' names. One that takes a value ends with `=`.
  ///   - aliases: Whole words, and the flags that they stand for.
  init(_ words: [String], known: [String], aliases: [String: String]) throws(AlertError) {
    var rest = words[...]
    while let word = rest.popFirst() {
      if word == "--" {
        operands += rest
        break
      }
      // Bytes, since a value that starts with an accent would join the `=` before it.
      let bytes = (aliases[word] ?? word).utf8
      guard bytes.starts(with: "--".utf8) || Flags.isShortFlag(bytes) else {
        operands.append(word)
        continue
      }
      let equals = bytes.firstIndex(of: UInt8(ascii: "="))
      let flag = String(decoding: bytes[..<(equals ?? bytes.endIndex)], as: UTF8.self)
      let name = flag.hasPrefix("--") ? String(flag.dropFirst(2)) : flag
      let attached = equals.map { String(decoding: bytes[$0...].dropFirst(), as: UTF8.self) }
      if known.contains(name + "=") {
        guard let value = attached ?? rest.popFirst() else {
          throw .invalid("\(flag) needs a value; use \(flag)=VALUE")
        }
        given.append((name, value))
      } else if known.contains(name) {
        guard attached == nil else { throw .invalid("\(flag) takes no value; give it alone") }
        given.append((name, ""))
      } else {
        let guess = Suggestion.nearest(to: name, among: known.map(Flags.bare))
        throw .invalid(
          "unknown option \(flag); " + (guess.map { "did you mean --\($0)?" } ?? "try --help"))
      }
    }
  }

  /// The names in a list that is set apart by white space.
  static func names(_ list: String) -> [String] {
    list.split(whereSeparator: \.isWhitespace).map(String.init)
  }

  /// A known flag's name, without the mark that says that it takes a value.
  static func bare(_ name: String) -> String { name.filter { $0 != "=" } }

  /// A line of help for each of `names`.
  static func help(_ title: String, _ names: [String]) -> String {
    "\n\(title):\n" + names.map { "  --\($0)\($0.hasSuffix("=") ? "VALUE" : "")\n" }.joined()
  }

  /// The flag's last value.
  subscript(name: String) -> String? { given.last { $0.name == name }?.value }

  func has(_ name: String) -> Bool { self[name] != nil }

  func values(_ name: String) -> [String] { given.filter { $0.name == name }.map(\.value) }

  func integer(_ name: String) throws(AlertError) -> Int? {
    guard let text = self[name] else { return nil }
    let digits = text.trimmed
    let number = digits.hasPrefix("0x") ? Int32(digits.dropFirst(2), radix: 16) : Int32(digits)
    guard let number else { throw .invalid("--\(name) must be a whole number, not '\(text)'") }
    return Int(number)
  }

  /// Text such as `-5` or `- item` is no flag.
  private static func isShortFlag(_ bytes: String.UTF8View) -> Bool {
    bytes.first == UInt8(ascii: "-")
      && bytes.dropFirst().first.map { $0 < 0x80 && Character(Unicode.Scalar($0)).isLetter } == true
  }
}
