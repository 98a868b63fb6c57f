import Glibc
import XAlertSupport

/// A theme's `icon-theme.cache`, which says in which of its folders each icon is.
///
/// GTK documents the format: a hash table of big-endian offsets. Only the few bytes that a name
/// leads to are read, and an offset that leads nowhere reads as nothing.
final class IconIndex {
  /// No sound index has a longer chain of names, or more files for one name.
  private static let limit: Int = 1024
  private static let endOfChain: Int = 0xFFFF_FFFF

  private let descriptor: Int32

  /// `nil` if the theme in `root` has none, or has been changed since it was made.
  init?(in root: SystemText) {
    descriptor = open(
      root.appending("/icon-theme.cache").cString, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    var (own, theme) = (stat(), stat())
    guard descriptor >= 0, fstat(descriptor, &own) == 0, stat(root.cString, &theme) == 0,
      own.st_mtim.tv_sec >= theme.st_mtim.tv_sec, number(at: 0) == 0x0001_0000,
      number(at: 8).flatMap(number) != nil
    else { return nil }
  }

  deinit { if descriptor >= 0 { close(descriptor) } }

  func folders(having name: String) -> [String] {
    guard let images = entry(for: name).flatMap({ number(at: $0 + 8) }),
      let count = number(at: images), let folders = number(at: 8)
    else { return [] }
    return (0..<min(count, IconIndex.limit)).compactMap { place in
      // The upper half of an image's first word is its folder's place.
      number(at: images + 4 + 8 * place).flatMap { number(at: folders + 4 + 4 * ($0 >> 16)) }
        .map(text)
    }
  }

  /// An entry has the offsets of the next in its chain, of its name, and of its images.
  private func entry(for name: String) -> Int? {
    guard let table = number(at: 4), let buckets = number(at: table), buckets > 0 else {
      return nil
    }
    let hash = name.utf8.reduce(UInt32(0)) {
      $0 &* 31 &+ UInt32(truncatingIfNeeded: Int8(bitPattern: $1))
    }
    var next = number(at: table + 4 + 4 * (Int(hash) % buckets))
    for _ in 0..<IconIndex.limit {
      guard let entry = next, entry != IconIndex.endOfChain else { break }
      if number(at: entry + 4).map(text) == name { return entry }
      next = number(at: entry)
    }
    return nil
  }

  private func number(at offset: Int) -> Int? {
    var word: UInt32 = 0
    return pread(descriptor, &word, 4, offset) == 4 ? Int(word.bigEndian) : nil
  }

  private func text(at offset: Int) -> String {
    var bytes = [UInt8](repeating: 0, count: 256)
    _ = pread(descriptor, &bytes, bytes.count, offset)
    return String(decoding: bytes.prefix { $0 != 0 }, as: UTF8.self)
  }
}
