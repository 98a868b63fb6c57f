import Glibc

extension String {
  /// Unlike `==`, this tells two ways to write an accent apart, and takes no time on a megabyte.
  package func hasSameBytes(as other: String) -> Bool {
    guard utf8.count == other.utf8.count else { return false }
    return withCString { own in other.withCString { own == $0 || memcmp(own, $0, utf8.count) == 0 }
    }
  }
}
