import Dispatch
import Glibc
import XAlertKit
import XAlertSupport

/// The history between runs: a private JSON file, which is never seen half written.
@MainActor
package final class HistoryFile {
  private static let version: Int = 1
  /// Changes within this time share a write.
  private static let delay: Duration = .milliseconds(200)
  /// It must stay within what we read. The oldest records give way.
  nonisolated private static let sizeLimit: Int = JSONParser.sizeLimit / 2

  private var records: [Record] = []
  private let path: SystemText
  private let clock: any AlertClock
  /// A slow disk must not hold up a toast.
  private let writer: DispatchQueue = DispatchQueue(label: "xalert.history")
  private var pending: (() -> History)?
  private var timer: AlertTimer?
  private var isWriting: Bool = false
  private var hasFailed: Bool = false

  /// `nil`, after a warning, for a file that a later release wrote, which must not be overwritten.
  package init?(in folder: some SystemTextConvertible, clock: any AlertClock) {
    (path, self.clock) = (folder.systemText.appending("/xalert/history.json"), clock)
    guard Files.isRegularFile(path) else { return }
    let json = try? JSON.read(path, isStored: true) { $0 }
    if let version = json?["version"]?.integer, version > HistoryFile.version {
      DaemonError.newerHistory(path.text, version: version).warn()
      return nil
    }
    if let list = json?["notifications"]?.array {
      records = list.lazy.compactMap(Record.init).prefix(History.limit).map { $0 }
    } else if json?.members?.isEmpty != true {
      rename(path.cString, path.appending(".damaged").cString)
      DaemonError.damagedHistory(path.text).warn()
    }
  }

  /// What the file held, the newest first. It keeps no copy.
  package func takeRecords() -> [Record] {
    defer { records = [] }
    return records
  }

  /// Writes what `history` gives, soon.
  package func save(_ history: @escaping () -> History) {
    pending = history
    guard timer == nil, !isWriting else { return }
    timer = clock.schedule(after: HistoryFile.delay) { [weak self] in self?.write() }
  }

  /// Returns once all that was saved is in the file.
  package func flush() {
    write()
    writer.sync {}
  }

  private func write() {
    timer?.cancel()
    guard let history = pending?() else { return timer = nil }
    (timer, pending, isWriting) = (nil, nil, true)
    let (records, version) = (history.records.reversed().map(\.closed.json), HistoryFile.version)
    writer.async { [path, weak self] in
      var size = 0
      let kept = records.prefix {
        size += $0.text.utf8.count
        return size < HistoryFile.sizeLimit
      }
      let file = JSON(["version": .integer(version), "notifications": .array(Array(kept))])
      var failure: Files.ReplaceError?
      do throws(Files.ReplaceError) {
        try Files.replace(path, with: Array((file.text + "\n").utf8), isPrivate: true)
      } catch {
        failure = error
      }
      DispatchQueue.main.async { [weak self, failure] in self?.didWrite(failure: failure) }
    }
  }

  private func didWrite(failure: Files.ReplaceError?) {
    if let failure, !hasFailed { DaemonError.historyNotKept(path.text, failure).warn() }
    (isWriting, hasFailed) = (false, failure != nil)
    if let pending { save(pending) }
  }
}
