import AlertSupport
import Glibc
import XAlertKit

/// What `choose` offers. An item may be a file's name, which need not be UTF-8 and must not change.
struct ChoiceItems {
  private(set) var texts: [String] = []
  /// The bytes of the rows that are not UTF-8.
  private var originals: [Int: [UInt8]] = [:]

  /// Stdin's lines, without the blank ones.
  static func readStandardInput() throws(AlertError) -> ChoiceItems {
    let items = ChoiceItems(
      lines: isatty(STDIN_FILENO) == 0 ? try Files.read("-", limit: 32 << 20) : [])
    guard !items.texts.isEmpty else {
      throw .invalid(
        "there is nothing to choose from; give items as arguments or as lines on stdin")
    }
    return items
  }

  /// Swift has repaired the arguments, so the bytes of a broken one are looked up again.
  init(arguments: [String]) {
    texts = arguments
    let damaged = texts.indices.filter { texts[$0].unicodeScalars.contains("\u{FFFD}") }
    guard !damaged.isEmpty else { return }
    var sources: [String: [[UInt8]]] = [:]
    var previous = ""
    for index in 0..<Int(CommandLine.argc) {
      guard let word = CommandLine.unsafeArgv[index] else { break }
      let bytes = Array(UnsafeRawBufferPointer(start: word, count: strlen(word)))
      let text = String(decoding: bytes, as: UTF8.self)
      if previous != "--select", previous != "--text" { sources[text, default: []].append(bytes) }
      previous = text
    }
    // From the end, because the title comes first.
    for row in damaged.reversed() { originals[row] = sources[texts[row]]?.popLast() }
  }

  private init(lines input: [UInt8]) {
    var bytes = ChoiceItems.narrowed(input)[...]
    while bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes = bytes.dropFirst(3) }
    bytes.withUnsafeBufferPointer { all in
      var start = 0
      // One line past the limit is enough to refuse the list.
      while start < all.count, texts.count <= AlertList.rowLimit {
        let end = all[start...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? all.count
        let line = UnsafeBufferPointer(rebasing: all[start..<end])
        start = end + 1
        guard line.contains(where: { $0 > 0x20 }) else { continue }
        let valid = String(validating: line, as: UTF8.self)
        if valid == nil { originals[texts.count] = Array(line) }
        texts.append(valid ?? TextDecoding.decode(Array(line)))
      }
    }
  }

  /// The first row that an argument stands for.
  func row(named name: String) -> Int? {
    texts.firstIndex(of: name)
      ?? originals.filter { String(decoding: $0.value, as: UTF8.self) == name }.keys.min()
  }

  /// These rows as they came in, with line breaks between them. `nil` if their texts say the same.
  func originalLines(of rows: [Int]) -> [UInt8]? {
    guard rows.contains(where: { originals[$0] != nil }) else { return nil }
    return Array(rows.map { originals[$0] ?? Array(texts[$0].utf8) }.joined(separator: [0x0A]))
  }

  /// UTF-16 and UTF-32 as UTF-8, and anything else as it is.
  private static func narrowed(_ bytes: [UInt8]) -> [UInt8] {
    let hasMark = bytes.starts(with: [0xFF, 0xFE]) || bytes.starts(with: [0xFE, 0xFF])
    guard hasMark || bytes.prefix(512).contains(0) else { return bytes }
    let decoded = Array(TextDecoding.decode(bytes).utf8)
    // Zeros outlive the decoding only if they were not parts of wide characters.
    return hasMark || decoded.count(where: { $0 == 0 }) < bytes.count(where: { $0 == 0 })
      ? decoded : bytes
  }
}
