import Glibc
import XAlertCore
import XAlertSupport

/// A password, wiped when it is released. If limits allow, it is kept out of swap and core dumps.
///
/// Printing or dumping one shows nothing of it. It never changes once it is in an answer.
public final class Secret: Hashable, CustomStringConvertible, @unchecked Sendable {
  /// The most bytes that one holds.
  package static let capacity: Int = 16_384

  /// The length in bytes of UTF-8.
  public private(set) var count: Int = 0
  var markBytes: MarkBytes = [:]
  private let storage: UnsafeMutableRawPointer

  init() {
    storage = .allocate(byteCount: Secret.capacity, alignment: Int(getpagesize()))
    // Either may be refused by a limit, and the prompt must still work.
    mlock(storage, Secret.capacity)
    madvise(storage, Secret.capacity, MADV_DONTDUMP)
  }

  deinit {
    wipe()
    madvise(storage, Secret.capacity, MADV_DODUMP)
    munlock(storage, Secret.capacity)
    storage.deallocate()
  }

  /// A copy as ordinary text, which cannot be wiped. Prefer ``withUnsafeBytes(_:)``.
  public var string: String { withUnsafeBytes { String(decoding: $0, as: UTF8.self) } }

  /// Always `<secret>`.
  public var description: String { "<secret>" }

  /// Lends out the UTF-8 bytes. The pointer is valid only within `body`.
  public func withUnsafeBytes<Value>(_ body: (UnsafeRawBufferPointer) throws -> Value) rethrows
    -> Value
  {
    try body(UnsafeRawBufferPointer(start: storage, count: count))
  }

  /// The bytes to pass on, which the caller must wipe.
  package func bytes(in charset: Charset) -> [UInt8] {
    withUnsafeBytes { charset.encode(utf8: $0, restoring: markBytes) }
  }

  public static func == (left: Secret, right: Secret) -> Bool {
    // `memcmp` would leave the bytes in vector registers. Those of a validator's thread get saved
    // on its stack, where nothing overwrites them.
    left.withUnsafeBytes { own in right.withUnsafeBytes { own.elementsEqual($0) } }
      && left.markBytes == right.markBytes
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(count) }

  /// Returns false, and changes nothing, if the result would not fit.
  func replace(_ range: Range<Int>, with bytes: some Collection<UInt8>) -> Bool {
    let total = count - range.count + bytes.count
    guard total <= Secret.capacity else { return false }
    memmove(
      storage + range.lowerBound + bytes.count, storage + range.upperBound, count - range.upperBound
    )
    UnsafeMutableRawBufferPointer(start: storage + range.lowerBound, count: bytes.count)
      .copyBytes(from: bytes)
    if total < count { explicit_bzero(storage + total, count - total) }
    count = total
    return true
  }

  func copy(with markBytes: MarkBytes) -> Secret {
    let copy = Secret()
    withUnsafeBytes { _ = copy.replace(0..<0, with: $0) }
    copy.markBytes = markBytes
    return copy
  }

  func wipe() {
    explicit_bzero(storage, count)
    (count, markBytes) = (0, [:])
  }
}
