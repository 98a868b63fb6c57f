import Glibc
import Synchronization

/// The environment variables of a process. An empty one counts as unset.
package struct Environment: Sendable, ExpressibleByDictionaryLiteral {
  package var variables: [String: String]
  /// The values whose bytes are not valid text.
  private var originals: [String: SystemText] = [:]
  /// The names whose bytes are not, by the spelling that they have in `variables`.
  private var originalNames: [String: SystemText] = [:]

  package init(_ variables: [String: String]) {
    self.variables = variables
  }

  package init(dictionaryLiteral pairs: (String, String)...) {
    self.init(Dictionary(pairs) { $1 })
  }

  /// From the system's form, in which each entry is `NAME=value`.
  package init(entries: [UnsafeRawBufferPointer]) {
    variables = [:]
    for entry in entries {
      guard let equals = entry.firstIndex(of: UInt8(ascii: "=")) else { continue }
      let given = SystemText(bytes: .init(rebasing: entry[..<equals]), in: .current)
      let name = given.spelledOut
      if name != given.text { originalNames[name] = given }
      let value = SystemText(bytes: .init(rebasing: entry[(equals + 1)...]), in: .current)
      variables[name] = value.text
      if !value.isText { originals[name] = value }
    }
  }

  /// A launch asks a dozen times. An entry that `setenv` changes gets another address.
  private static let lastRead: Mutex<(addresses: [UInt], value: Environment)> = Mutex(([], [:]))

  package static var current: Environment {
    let entries = sequence(first: environ) { $0 + 1 }.lazy.map(\.pointee).prefix { $0 != nil }
      .compactMap { $0 }
    let addresses = Array(entries.map { UInt(bitPattern: $0) })
    if let known = lastRead.withLock({ $0.addresses == addresses ? $0.value : nil }) {
      return known
    }
    let value = Environment(
      entries: entries.map { UnsafeRawBufferPointer(start: $0, count: strlen($0)) })
    lastRead.withLock { $0 = (addresses, value) }
    return value
  }

  /// One variable of this process, without the cost of decoding all the others.
  package static func variable(_ name: String) -> String? {
    bytes(ofVariable: name).map(Charset.current.decode)
  }

  /// The same, with its bytes.
  package static func rawVariable(_ name: String) -> SystemText? {
    bytes(ofVariable: name).map { SystemText(bytes: Array($0)) }
  }

  private static func bytes(ofVariable name: String) -> UnsafeRawBufferPointer? {
    guard let value = getenv(name), case let count = strlen(value), count > 0 else { return nil }
    return UnsafeRawBufferPointer(start: value, count: count)
  }

  /// Every variable with its bytes, for passing on.
  package var entries: [(name: SystemText, value: SystemText)] {
    variables.keys.map { (originalNames[$0] ?? SystemText($0), raw($0) ?? "") }
  }

  /// Gives this process these variables and no others.
  package func makeCurrent() {
    clearenv()
    for (name, value) in entries { setenv(name.cString, value.cString, 1) }
  }

  /// A variable with its bytes, for a path or for passing on.
  package func raw(_ name: String) -> SystemText? {
    self[name].map { text in
      originals[name].flatMap { $0.text == text ? $0 : nil } ?? SystemText(text)
    }
  }

  package mutating func set(_ name: String, to value: SystemText) {
    (variables[name], originals[name]) = (value.text, value.isText ? nil : value)
  }

  /// The names that the desktop goes by, in lower case, such as `ubuntu` and `gnome`.
  package var desktops: [String] {
    (self["XDG_CURRENT_DESKTOP"] ?? "").lowercased().split(separator: ":").map(String.init)
  }

  package subscript(name: String) -> String? {
    variables[name].flatMap { $0.isEmpty ? nil : $0 }
  }
}
