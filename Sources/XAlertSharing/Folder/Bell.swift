import Glibc
import XAlertCore
import XAlertSupport

/// A named pipe that one process reads for as long as it lives. Others write an address to it
/// when there is news of that process, and the kernel tells them when its reader has gone.
///
/// inotify would do the same, but a user has only 128 instances for all of their programs.
@MainActor
final class Bell {
  /// Above every X window id, so that the tickets of both systems can be listed together.
  private static let addresses: ClosedRange<Int> = (1 << 31)...(1 << 32 - 1)
  /// A pipe holds at least a page. With half of that waiting, a ring may have been lost.
  private static let overflow: Int = 2048

  let address: Int
  /// Called with the addresses that were written, or with `nil` if some may be missing.
  var onRing: (@MainActor (Set<Int>?) -> Void)?
  private let folder: SharedFolder
  private let descriptor: Int32
  private var watch: AlertTimer?

  init(in folder: SharedFolder) throws(AlertError) {
    self.folder = folder
    (address, descriptor) = try Bell.hang(in: folder)
    watch = DispatchClock.main.watch(descriptor, onCancel: { [descriptor] in close(descriptor) }) {
      [weak self] in self?.listen()
    }
  }

  isolated deinit {
    folder.remove(SharedFile(address, .bell))
    watch?.cancel()
  }

  /// Stops reading, which others take for this process's end. Any thread may call it. A new
  /// descriptor takes the pipe's number, so that the owner's `close` hits nothing else.
  nonisolated func silence() {
    let nothing = open("/dev/null", O_RDONLY | O_CLOEXEC)
    dup2(nothing, descriptor)
    _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
    close(nothing)
  }

  /// The pipe gets its name only once it has a reader, or it would pass for a dead process's.
  private static func hang(in folder: SharedFolder) throws(AlertError) -> (Int, Int32) {
    for _ in 0..<100 {
      let address = Int.random(in: addresses)
      let draft = SharedFile(address, .other("pipe"))
      guard mkfifoat(folder.descriptor, draft.name, 0o600) == 0 else { break }
      let pipe = openat(folder.descriptor, draft.name, O_RDWR | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC)
      if pipe >= 0, isPipe(pipe) {
        folder.adopt(pipe)
        if folder.rename(draft, to: SharedFile(address, .bell)) { return (address, pipe) }
      }
      // Another process may have cleared the draft away as litter.
      let wasCleared = errno == ENOENT
      if pipe >= 0 { close(pipe) }
      guard wasCleared else { break }
    }
    throw folder.failure
  }

  fileprivate static func isPipe(_ descriptor: Int32) -> Bool {
    var facts = stat()
    return fstat(descriptor, &facts) == 0 && facts.st_mode & S_IFMT == S_IFIFO
  }

  private func listen() {
    var callers = [UInt32](repeating: 0, count: 16_384)
    let count = read(descriptor, &callers, callers.count * 4)
    guard count > 0 else { return }
    onRing?(count < Bell.overflow ? Set(callers.prefix(count / 4).map(Int.init)) : nil)
  }
}

/// The way to another process's ``Bell``. Nothing here waits for that process.
@MainActor
final class BellPull {
  /// Negative if we are out of descriptors, which says nothing about the other process.
  private let descriptor: Int32
  private var watch: AlertTimer?

  /// `nil` if the process has gone.
  init?(of address: Int, in folder: SharedFolder) {
    let flags = O_WRONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC
    descriptor = openat(folder.descriptor, SharedFile(address, .bell).name, flags)
    guard descriptor >= 0 ? Bell.isPipe(descriptor) : [EMFILE, ENFILE].contains(errno) else {
      return nil
    }
  }

  isolated deinit {
    if let watch { watch.cancel() } else if descriptor >= 0 { close(descriptor) }
  }

  var isAlive: Bool { !Pipe.isReady(descriptor, for: 0) }

  /// Calls `action` once the process has gone, and again until this object is dropped.
  func onDeath(_ action: @escaping @MainActor () -> Void) {
    guard descriptor >= 0 else { return }
    watch = DispatchClock.main.watch(
      descriptor, onCancel: { [descriptor] in close(descriptor) }, action)
  }

  func ring(about address: Int) {
    _ = withUnsafeBytes(of: UInt32(address)) { Pipe.writeQuietly($0, to: descriptor) }
  }
}
