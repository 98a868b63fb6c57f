extension JSON {
  /// The value with U+FFFD for the invalid bytes that `Charset` has kept in its strings.
  package var repaired: JSON {
    switch self {
    case .string(let text): .string(String(decoding: Charset.utf8.encode(text), as: UTF8.self))
    case .array(let values): .array(values.map(\.repaired))
    case .object(let members): .object(members.map { Member($0.key, $0.value.repaired) })
    case .null, .bool, .number: self
    }
  }
}
