import Glibc
import XAlertKit
import XAlertSupport

/// Notices when one of a few files is written, replaced, made or removed. It never polls.
///
/// A folder that does not exist cannot be watched, so its owner also calls `check` before it relies
/// on a file.
@MainActor
final class FileWatch {
  /// An editor saves in several steps, between which the file may be missing.
  private static let settleTime: Duration = .milliseconds(100)

  private let paths: [SystemText]
  private let onChange: @MainActor () -> Void
  private let descriptor: Int32 = inotify_init1(Int32(IN_CLOEXEC | IN_NONBLOCK))
  private var watches: Set<Int32> = []
  private var states: [[Int]] = []
  private var timer: AlertTimer?

  /// It lasts as long as the process.
  init(_ paths: [SystemText], onChange: @escaping @MainActor () -> Void) {
    (self.paths, self.onChange) = (paths, onChange)
    look()
    guard descriptor >= 0 else { return }
    _ = DispatchClock.main.watch(descriptor) { [self] in
      var events = [UInt8](repeating: 0, count: 4096)
      guard read(descriptor, &events, events.count) > 0 else { return }
      timer?.cancel()
      timer = DispatchClock.main.schedule(after: FileWatch.settleTime) { [self] in check() }
    }
  }

  /// Calls `onChange` now, if a file has changed.
  func check() {
    guard paths.map(FileWatch.state) != states else { return }
    look()
    onChange()
  }

  /// Tools that manage dotfiles leave a link, whose target is edited in another folder.
  private func look() {
    states = paths.map(FileWatch.state)
    let folders = (paths + paths.compactMap(Files.resolved)).map(\.headAndLeaf.head)
    let events = UInt32(IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_CREATE | IN_DELETE)
    let now = Set(folders.map { inotify_add_watch(descriptor, $0.cString, events) })
    for old in watches.subtracting(now) { inotify_rm_watch(descriptor, old) }
    watches = now
  }

  private static func state(of path: SystemText) -> [Int] {
    var facts = stat()
    guard stat(path.cString, &facts) == 0 else { return [] }
    let inode = Int(truncatingIfNeeded: facts.st_ino)
    return [inode, facts.st_size, facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec]
  }
}
