/// The values that a settings daemon publishes. A damaged list is read as far as it is whole.
package struct XSettings: Equatable {
  package private(set) var integers: [String: Int] = [:]
  package private(set) var strings: [String: String] = [:]

  /// The same values from another source.
  package init(integers: [String: Int], strings: [String: String]) {
    (self.integers, self.strings) = (integers, strings)
  }

  package init(_ bytes: [UInt8]) {
    var rest = bytes[...]
    let isBigEndian = bytes.first == 1
    func take(_ count: Int) -> ArraySlice<UInt8>? {
      guard rest.count >= count else { return nil }
      defer { rest = rest.dropFirst(count) }
      return rest.prefix(count)
    }
    func number(_ size: Int) -> Int? {
      take(size).map { (isBigEndian ? Array($0) : $0.reversed()).reduce(0) { $0 << 8 | Int($1) } }
    }
    func text(lengthSize: Int) -> String? {
      guard let length = number(lengthSize), let padded = take((length + 3) & ~3) else {
        return nil
      }
      return String(decoding: padded.prefix(length), as: UTF8.self)
    }

    _ = take(12)
    while let kind = take(2)?.first, let name = text(lengthSize: 2), take(4) != nil {
      switch kind {
      case 0: integers[name] = number(4).map { Int(Int32(truncatingIfNeeded: $0)) }
      case 1: strings[name] = text(lengthSize: 4)
      case 2: _ = take(8)
      default: return
      }
    }
  }
}
