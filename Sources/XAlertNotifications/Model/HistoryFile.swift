import Dispatch
import Glibc
import XAlertKit
import XAlertSupport

/// The history between runs: a private JSON file, which is never seen half written.
@MainActor
package final class HistoryFile {
  nonisolated private static let version: Int = 1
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
    (path, self.clock) = (HistoryFile.path(in: folder), clock)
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

  /// Leaves on the disk only the records that `keeps` takes, and no draft of the file. If it
  /// `isClearing`, a damaged copy goes too, and so do those records if there is no room to write them.
  static func erase(
    in folder: some SystemTextConvertible, isClearing: Bool, keeping keeps: (Record) -> Bool
  ) throws(DaemonError) {
    let path = path(in: folder)
    let damaged = isClearing ? [path.appending(".damaged")] : []
    for copy in [path, Files.resolved(path)].compactMap({ $0 }).flatMap(drafts) + damaged {
      guard unlink(copy.cString) != 0, errno != ENOENT, errno != ENOTDIR else { continue }
      let cause = systemError
      guard !Files.exists(copy) || truncate(copy.cString, 0) == 0 else {
        throw .historyNotErased(copy.text, cause: cause)
      }
    }
    guard Files.isRegularFile(path) else {
      guard access(path.cString, F_OK) != 0, errno == EACCES else { return }
      throw .historyNotErased(path.text, cause: systemError)
    }
    let json = try? JSON.read(path, isStored: true) { $0 }
    if let version = json?["version"]?.integer, version > HistoryFile.version {
      throw .newerHistory(path.text, version: version)
    }
    let stored = json?["notifications"]?.array ?? []
    let kept = stored.filter { Record($0).map(keeps) ?? !isClearing }
    guard isClearing || kept.count < stored.count else { return }
    do throws(Files.ReplaceError) {
      try store(kept, at: path)
    } catch {
      // Emptying a file takes no room.
      if isClearing, truncate(path.cString, 0) == 0 { return }
      if case .failed(let cause) = error { throw .historyNotErased(path.text, cause: cause) }
    }
  }

  private static func path(in folder: some SystemTextConvertible) -> SystemText {
    folder.systemText.appending("/xalert/history.json")
  }

  /// What a write leaves if it is cut short: the file's name, and six random letters or digits.
  /// A word such as `backup` is the user's own.
  private static func drafts(of path: SystemText) -> [SystemText] {
    let (folder, leaf) = path.headAndLeaf
    return Files.names(in: folder).filter { $0.hasPrefix(leaf.text + ".") }.map {
      $0.dropFirst(leaf.text.count + 1)
    }.filter {
      $0.count == 6 && $0.allSatisfy { $0.isLetter || $0.isNumber } && !$0.allSatisfy(\.isLowercase)
    }.map { path.appending("." + String($0)) }
  }

  /// `records` are the newest first.
  nonisolated private static func store(_ records: [JSON], at path: SystemText)
    throws(Files.ReplaceError)
  {
    var size = 0
    let kept = records.prefix {
      size += $0.text.utf8.count
      return size < sizeLimit
    }
    let file = JSON(["version": .integer(version), "notifications": .array(Array(kept))])
    try Files.replace(path, with: Array((file.text + "\n").utf8), isPrivate: true)
  }

  private func write() {
    timer?.cancel()
    guard let history = pending?() else { return timer = nil }
    (timer, pending, isWriting) = (nil, nil, true)
    let records = history.records.reversed().map(\.closed.json)
    writer.async { [path, weak self] in
      var failure: Files.ReplaceError?
      do throws(Files.ReplaceError) {
        try HistoryFile.store(records, at: path)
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
