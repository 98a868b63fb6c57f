/// The table of changed files that git puts above a patch.
enum DiffStat {
  private static let longestLine: Int = 200

  /// Whether it is such as ` main.go   |  3 ++-`, and all printable ASCII.
  static func isLine(_ line: ArraySlice<UInt8>) -> Bool {
    guard line.first == 0x20, line.last != 0x20, line.count <= longestLine,
      let bar = line.lastIndex(of: .ascii("|")), line.allSatisfy({ $0 >= 0x20 && $0 < 0x7F })
    else { return false }
    let words = line[(bar + 1)...].split(separator: 0x20)
    return !words.isEmpty
      && words.allSatisfy {
        $0.allSatisfy("0123456789+->".utf8.contains) || $0.elementsEqual("Bin".utf8)
          || $0.elementsEqual("bytes".utf8)
      }
  }
}
