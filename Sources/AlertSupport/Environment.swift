import Glibc

/// The environment variables of a process. An empty one counts as unset.
package struct Environment: Sendable, ExpressibleByDictionaryLiteral {
  package var variables: [String: String]

  package init(_ variables: [String: String]) {
    self.variables = variables
  }

  package init(dictionaryLiteral pairs: (String, String)...) {
    self.init(Dictionary(pairs) { $1 })
  }

  package static var current: Environment {
    var variables: [String: String] = [:]
    var cursor = environ
    while let entry = cursor.pointee {
      cursor += 1
      guard let equals = strchr(entry, Int32(UInt8(ascii: "="))) else { continue }
      let name = UnsafeRawBufferPointer(start: entry, count: equals - entry)
      variables[Charset.current.decode(name)] = String(systemString: equals + 1)
    }
    return Environment(variables)
  }

  package subscript(name: String) -> String? {
    variables[name].flatMap { $0.isEmpty ? nil : $0 }
  }
}
