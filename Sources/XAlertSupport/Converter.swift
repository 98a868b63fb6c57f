import Glibc

/// One conversion by iconv. GLib's `g_convert` wraps the same call, but gives up at a bad character
/// and frees what it had written without wiping it.
final class Converter {
  /// Room for a character that iconv holds back until it has seen the next.
  static let slack: Int = 16

  /// Nil if the system lacks the conversion. Every character is then refused.
  private let handle: iconv_t?

  init(from source: String, to target: String) {
    let opened = iconv_open(target, source)
    handle = Int(bitPattern: opened) == -1 ? nil : opened
  }

  deinit {
    if let handle { iconv_close(handle) }
  }

  /// `refused` gets the input from a character that has no conversion, and says how much it took.
  func convert(
    _ input: UnsafeRawBufferPointer, into output: inout [UInt8],
    refused: (UnsafeRawBufferPointer, inout [UInt8]) -> Int
  ) {
    var place = 0
    while place < input.count {
      place += convertStart(UnsafeRawBufferPointer(rebasing: input[place...]), into: &output)
      guard place < input.count else { return }
      place += refused(UnsafeRawBufferPointer(rebasing: input[place...]), &output)
    }
  }

  /// Returns how many bytes it could convert.
  private func convertStart(_ input: UnsafeRawBufferPointer, into output: inout [UInt8]) -> Int {
    guard let handle else { return 0 }
    var source = UnsafeMutablePointer(
      mutating: input.assumingMemoryBound(to: CChar.self).baseAddress)
    var (left, wantsMore) = (input.count, true)
    withUnsafeTemporaryAllocation(of: CChar.self, capacity: 32 << 10) { buffer in
      while wantsMore {
        var (target, room) = (buffer.baseAddress, buffer.count - Converter.slack)
        wantsMore = iconv(handle, &source, &left, &target, &room) == -1 && errno == E2BIG
        room += Converter.slack
        if !wantsMore { iconv(handle, nil, nil, &target, &room) }
        let written = UnsafeMutableRawBufferPointer(
          start: buffer.baseAddress, count: buffer.count - room)
        output += written
        if let start = written.baseAddress { explicit_bzero(start, written.count) }
      }
    }
    return input.count - left
  }
}
