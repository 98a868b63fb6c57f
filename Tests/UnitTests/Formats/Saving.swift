/// The ways in which editors save one text.
enum Saving: CaseIterable {
  case plain, markedUTF8, crlf, cr, utf16Little, utf16Big, unmarkedUTF16, utf32

  func bytes(of text: String) -> [UInt8] {
    func lines(_ end: String) -> String {
      text.split(separator: "\n", omittingEmptySubsequences: false).joined(separator: end)
    }
    func raw<Unit>(_ units: [Unit]) -> [UInt8] { units.withUnsafeBytes { Array($0) } }
    let marked = "\u{FEFF}" + lines("\r\n")
    return switch self {
    case .plain: Array(text.utf8)
    case .markedUTF8: Array(marked.utf8)
    case .crlf: Array(lines("\r\n").utf8)
    case .cr: Array(lines("\r").utf8)
    case .utf16Little: raw(marked.utf16.map(\.littleEndian))
    case .utf16Big: raw(marked.utf16.map(\.bigEndian))
    case .unmarkedUTF16: raw(text.utf16.map(\.littleEndian))
    case .utf32: raw(marked.unicodeScalars.map(\.value.littleEndian))
    }
  }
}

/// The message of the error that `body` throws, or `nil` if it throws none.
func refusal(by body: () throws -> Any) -> String? {
  do {
    _ = try body()
    return nil
  } catch {
    return "\(error)"
  }
}
